package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// This file is verbs that players bring from other MUDs, for things that are done here in another way too.

func lookingHabits() []interp.Verb {
	return []interp.Verb{{
		Name:   "diagnose",
		Syntax: []string{"diagnose [someone]", "diagnose aloud"},
		Help:   "See how hurt someone in sight is, and what ails them. Alone, it is your foe, or else you. `diagnose aloud` tells your group, or the room, how you are.",
		Flags:  interp.Yields,
		Run:    runDiagnose,
	}, {
		Name:   "identify",
		Syntax: []string{"identify <item>"},
		Help:   "The same as `examine`, which hides nothing about an item.",
		Flags:  interp.Yields,
		Run:    func(c *interp.Call) error { return c.Redirect("examine", c.Args...) },
	}}
}

func talkingHabits() []interp.Verb {
	return []interp.Verb{{
		Name:   "sayto",
		Syntax: []string{"sayto <someone> <words>"},
		Help:   "Speak to everyone in the room, and name the one whom you mean.",
		Flags:  interp.FreeText | interp.Speech | interp.Yields,
		Run:    runSayTo,
	}, {
		Name:   "history",
		Syntax: []string{"history", "history <channel>", "history tells"},
		Help:   "Show what was lately said in your tells and on your channels. To repeat your last line, type `!`.",
		Flags:  interp.Yields,
		Run:    runHistory,
	}, {
		Name:   "motd",
		Syntax: []string{"motd"},
		Help:   "Show the message of the day again.",
		Flags:  interp.Yields,
		Run: func(c *interp.Call) error {
			c.Me.Page(cmp.Or(text.Backticks(strings.TrimSpace(c.Me.Greeting(c.World.Rules.Text.MOTD))), "There is no message of the day."))
			return nil
		},
	}}
}

func runDiagnose(c *interp.Call) (err error) {
	me, who := c.Me, c.Me
	switch foe := me.Opponent(); {
	case slices.Equal(c.Args, []string{"aloud"}) && len(social.Group(me)) > 1:
		return c.Redirect("gtell", "I have "+pools(me))
	case slices.Equal(c.Args, []string{"aloud"}):
		return c.Redirect("say", "I have "+pools(me))
	case len(c.Args) > 0:
		who, err = c.SomeoneInSight(c.Args, func(*entity.Creature) bool { return true })
	case foe != nil && rooms.Sees(me, foe):
		who = foe
	}
	if err != nil {
		return err
	}
	states := []string{who.Condition()}
	for _, effect := range who.Effects() {
		if d := c.World.Rules.Effects[effect.ID]; d.Harmful {
			states = append(states, d.Adjective())
		}
	}
	if who == me {
		me.Tellf("You are %s, with %s", text.List(states, "and"), pools(me))
	} else {
		me.Tellf("%s is %s.", text.Capitalise(who.The()), text.List(states, "and"))
	}
	return nil
}

func pools(me *entity.Creature) string {
	words := &me.World.Rules.Words
	return fmt.Sprintf("%d of %d %s, %d of %d %s and %d of %d %s.",
		me.Health(), me.Stat(def.Health), words.Health, me.Sap(), me.Stat(def.Sap), words.Sap, me.GP(), me.MaxGP(), words.GP)
}

func runSayTo(c *interp.Call) error {
	name, words := cutName(c.Rest)
	if words == "" {
		return c.Usage()
	}
	to, err := c.SomeoneFor([]string{name}, interp.IsPlayer)
	if err != nil {
		return err
	}
	return c.Redirect("say", text.Capitalise(text.Bare(to.Name))+", "+words)
}

func runHistory(c *interp.Call) error {
	const latest = 5
	var lines []string
	add := func(said []string, tuned bool, names ...string) {
		switch {
		case len(c.Args) > 0 && slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, c.Args[0]) }):
			lines = append(lines, said...)
		case len(c.Args) == 0 && tuned:
			lines = append(lines, said[max(0, len(said)-latest):]...)
		}
	}
	add(social.Tells(c.Me), true, "tells")
	for _, channel := range social.Channels(c.Me) {
		add(channel.History(c.Me), channel.Tuned(c.Me), channel.Name, channel.Verb)
	}
	c.Me.Page(cmp.Or(strings.Join(lines, "\n"), "Nothing has been said lately. "+text.Try("channels")))
	return nil
}

func runJump(c *interp.Call) error {
	room := c.Me.Room
	if room.Def.Cling {
		return entity.Refusal(text.Backticks("To fall, `let go`. To get back safely, `retreat`."))
	}
	way, named := interp.ParseWay(c.Args)
	for exit := range room.Sides() {
		switch meant := exit.Open() && (named && exit.Way == way || !named && len(c.Args) > 0 && exit.IsClimb()); {
		case meant && exit.IsClimb():
			return entity.Refuse("It is %s m, which is too far to jump. %s", formula.Number(exit.Def.Height), text.Try("climb "+exit.Name()))
		case meant:
			return c.Redirect(exit.Name())
		}
	}
	if len(c.Args) > 0 && !interp.IsPadding(c.Args) {
		return entity.Refuse("There is nothing there to jump. %s", text.Try("exits"))
	}
	return c.Redirect("emote", "jumps up and down.")
}
