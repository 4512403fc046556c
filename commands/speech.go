package commands

import (
	"cmp"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/social"
	"cragwood/internal/model/record"
)

func speechVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "say",
		Synonyms: []string{"'"},
		Syntax:   []string{"say <words>", "'<words>"},
		Help:     "Speak to everyone in the room.",
		Flags:    interp.FreeText | interp.Speech,
		Run:      withWords(func(c *interp.Call) error { social.Say(c.Me, c.Rest); return nil }),
	}, {
		Name:     "tell",
		Synonyms: []string{"tells", "page"},
		Syntax:   []string{"tell <player> <words>", "tell"},
		Help:     "Speak privately to a player, wherever they are. Alone, it shows your latest tells. For someone who is not in the game, use `mail`. For a monster's tells, see `help warnings`.",
		Flags:    interp.FreeText | interp.Speech,
		ReadOnly: noArgs,
		Run:      runTell,
	}, {
		Name:   "reply",
		Syntax: []string{"reply <words>"},
		Help:   "Answer whoever last sent you a tell, even if you could not see who it was.",
		Flags:  interp.FreeText | interp.Speech,
		Run:    withWords(func(c *interp.Call) error { return social.Reply(c.Me, c.Rest) }),
	}, {
		Name:   "whisper",
		Syntax: []string{"whisper <someone> <words>"},
		Help:   "Speak to one person in the room. The others see only that you whispered.",
		Flags:  interp.FreeText | interp.Speech,
		Run:    runWhisper,
	}, {
		Name:     "shout",
		Synonyms: []string{"yell"},
		Syntax:   []string{"shout <words>"},
		Help:     "Speak to everyone in the area. To reach the whole game, see `channels`.",
		Flags:    interp.FreeText | interp.Speech,
		Run:      withWords(func(c *interp.Call) error { return social.Shout(c.Me, c.Rest) }),
	}, {
		Name:     "emote",
		Synonyms: []string{":", "pose", "me"},
		Syntax:   []string{"emote <action>", ":<action>"},
		Help:     "Show the room what you do, after your name: `emote checks the knots.` For ready-made gestures, see `socials`.",
		Flags:    interp.FreeText | interp.Speech,
		Run:      withWords(func(c *interp.Call) error { social.Emote(c.Me, c.Rest); return nil }),
	}, {
		Name:   "ignore",
		Syntax: []string{"ignore <player>", "ignore"},
		Help:   "Stop getting a player's speech, tells, gestures, mail and notices; they cannot follow you either. Typed again it stops ignoring them, and alone it lists whom you ignore.",
		Run:    func(c *interp.Call) error { return ignore(c, true) },
	}, {
		Name:   "unignore",
		Syntax: []string{"unignore <player>"},
		Help:   "Stop ignoring a player.",
		Run:    func(c *interp.Call) error { return ignore(c, false) },
	}, {
		Name:     "afk",
		Synonyms: []string{"away"},
		Syntax:   []string{"afk", "afk <message>"},
		Help:     "Mark yourself as away until you next type something. Tells still reach you, and their senders get your message. It is no protection.",
		Flags:    interp.FreeText | interp.Speech,
		ReadOnly: noArgs,
		Run:      func(c *interp.Call) error { social.GoAway(c.Me, c.Rest); return nil },
	}}
}

// noArgs is the ReadOnly of a verb that only shows something when it is typed alone.
func noArgs(args []string) bool { return len(args) == 0 }

func withWords(run func(*interp.Call) error) func(*interp.Call) error {
	return func(c *interp.Call) error {
		if c.Rest == "" {
			return c.Usage()
		}
		return run(c)
	}
}

// cutName splits "to Bob, hello" into a name in lower case and the words as typed.
func cutName(rest string) (name, words string) {
	name, words, _ = strings.Cut(rest, " ")
	words = strings.TrimSpace(words)
	if strings.EqualFold(name, "to") && words != "" {
		name, words, _ = strings.Cut(words, " ")
	}
	return strings.ToLower(strings.TrimRight(name, ",:")), strings.TrimSpace(words)
}

func runTell(c *interp.Call) error {
	if c.Rest == "" {
		if len(social.Tells(c.Me)) == 0 {
			return entity.Refuse("You have had no tells. %s", text.Try("tell <player> <words>"))
		}
		c.Me.Page(strings.Join(social.Tells(c.Me), "\n"))
		return nil
	}
	name, words := cutName(c.Rest)
	if words == "" {
		return c.Usage()
	}
	to, err := c.PlayerNamed(name)
	if err != nil {
		return err
	}
	return social.Tell(c.Me, to, words)
}

func runWhisper(c *interp.Call) error {
	name, words := cutName(c.Rest)
	if words == "" {
		return c.Usage()
	}
	// A name of several words counts only if it is given whole.
	const longestName = 16
	whom, said, here := []string{name}, strings.Fields(c.Rest), lists.Filter(c.CreaturesHere(), interp.IsNPC)
	for n := 2; n < min(len(said), longestName); n++ {
		start := strings.ToLower(strings.Join(said[:n], " "))
		for _, name := range []string{strings.TrimRight(strings.TrimPrefix(start, "to "), ",:"), start} {
			if interp.BestFit(interp.Literal(name), here, interp.Selector.FitCreature) == interp.ExactFit {
				whom, words = []string{name}, strings.Join(said[n:], " ")
			}
		}
	}
	to, err := c.SomeoneFor(whom, interp.IsPlayer)
	if err != nil {
		return err
	}
	return social.Whisper(c.Me, to, words)
}

func ignore(c *interp.Call, toggle bool) error {
	if len(c.Args) == 0 {
		return listIgnored(c)
	}
	who, err := c.CharacterNamed(strings.Join(c.Args, " "))
	if err != nil {
		return err
	}
	ignore := toggle && !c.Me.Ignores(who)
	if err := social.Ignore(c.Me, who, ignore); err != nil {
		return err
	}
	if ignore {
		c.Me.Tellf("You are now ignoring %s.", who.Name)
	} else {
		c.Me.Tellf("You are not ignoring %s any more.", who.Name)
	}
	return nil
}

func listIgnored(c *interp.Call) error {
	ignored, err := social.Ignored(c.Me)
	if err != nil {
		return err
	}
	names := lists.Map(ignored, func(who record.Summary) string { return who.Name })
	c.Me.Tellf("You are ignoring %s.", cmp.Or(text.List(names, "and"), "nobody"))
	return nil
}
