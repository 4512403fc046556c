package commands

import (
	"cmp"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
)

func speechVerbs() []verb {
	return []verb{{
		name:     "say",
		synonyms: []string{"'"},
		syntax:   []string{"say <words>", "'<words>"},
		help:     "Speak to everyone in the room.",
		flags:    freeText | speech,
		run:      withWords(func(c *call) error { social.Say(c.me, c.rest); return nil }),
	}, {
		name:     "tell",
		synonyms: []string{"tells", "page"},
		syntax:   []string{"tell <player> <words>", "tell"},
		help:     "Speak privately to a player, wherever they are. Alone, it shows your latest tells. For someone who is not in the game, use `mail`.",
		flags:    freeText | speech,
		readOnly: bare,
		run:      runTell,
	}, {
		name:   "reply",
		syntax: []string{"reply <words>"},
		help:   "Answer whoever last sent you a tell, even if you could not see who it was.",
		flags:  freeText | speech,
		run:    withWords(runReply),
	}, {
		name:   "whisper",
		syntax: []string{"whisper <someone> <words>"},
		help:   "Speak to one person in the room. The others see only that you whispered.",
		flags:  freeText | speech,
		run:    runWhisper,
	}, {
		name:     "shout",
		synonyms: []string{"yell"},
		syntax:   []string{"shout <words>"},
		help:     "Speak to everyone in the area. To reach the whole game, see `channels`.",
		flags:    freeText | speech,
		run:      withWords(func(c *call) error { return social.Shout(c.me, c.rest) }),
	}, {
		name:     "emote",
		synonyms: []string{":", "pose", "me"},
		syntax:   []string{"emote <action>", ":<action>"},
		help:     "Show the room what you do, after your name: `emote checks the knots.` For ready-made gestures, see `socials`.",
		flags:    freeText | speech,
		run:      withWords(func(c *call) error { social.Emote(c.me, c.rest); return nil }),
	}, {
		name:   "ignore",
		syntax: []string{"ignore <player>", "ignore"},
		help:   "Stop getting a player's speech, tells, gestures, mail and notices; they cannot follow you either. Typed again it stops ignoring them, and alone it lists whom you ignore.",
		run:    func(c *call) error { return c.ignore(true) },
	}, {
		name:   "unignore",
		syntax: []string{"unignore <player>"},
		help:   "Stop ignoring a player.",
		run:    func(c *call) error { return c.ignore(false) },
	}, {
		name:     "afk",
		synonyms: []string{"away"},
		syntax:   []string{"afk", "afk <message>"},
		help:     "Mark yourself as away until you next type something. Tells still reach you, and their senders get your message. It is no protection.",
		flags:    freeText | speech,
		readOnly: bare,
		run:      runAFK,
	}}
}

// bare is the glance of a verb that only shows something when it is typed alone.
func bare(args []string) bool { return len(args) == 0 }

func withWords(run func(*call) error) func(*call) error {
	return func(c *call) error {
		if c.rest == "" {
			return c.usage()
		}
		return run(c)
	}
}

// addressed splits "to Bob, hello" into a name in lower case and the words as typed.
func addressed(rest string) (name, words string) {
	name, words, _ = strings.Cut(rest, " ")
	if words = strings.TrimSpace(words); strings.EqualFold(name, "to") && words != "" {
		name, words, _ = strings.Cut(words, " ")
	}
	return strings.ToLower(strings.TrimRight(name, ",:")), strings.TrimSpace(words)
}

func runTell(c *call) error {
	if c.rest == "" {
		if len(c.me.Player.Tells) == 0 {
			return entity.Refuse("You have had no tells. %s", text.Try("tell <player> <words>"))
		}
		c.me.Page(strings.Join(c.me.Player.Tells, "\n"))
		return nil
	}
	name, words := addressed(c.rest)
	if words == "" {
		return c.usage()
	}
	to, err := c.playerNamed(name)
	if err != nil {
		return err
	}
	return social.Tell(c.me, to, words)
}

func runReply(c *call) error {
	switch to := c.world.Creature(c.me.Player.ReplyTo); {
	case to == nil:
		return entity.Refuse("You have no tell to answer. %s", text.Try("tell <player> <words>"))
	case to.Room == nil, !social.Present(c.me, to) && !c.me.Player.ReplyHidden:
		return entity.Refuse("They are not in the game. %s", text.Try("mail <player> <words>"))
	default:
		return social.Tell(c.me, to, c.rest)
	}
}

func runWhisper(c *call) error {
	name, words := addressed(c.rest)
	if words == "" {
		return c.usage()
	}
	// A name of several words counts only if it is given whole.
	const longestName = 16
	whom, said, here := []string{name}, strings.Fields(c.rest), filter(c.present(), isNPC)
	for n := 2; n < min(len(said), longestName); n++ {
		start := strings.ToLower(strings.Join(said[:n], " "))
		for _, name := range []string{strings.TrimRight(strings.TrimPrefix(start, "to "), ",:"), start} {
			if bestFit(literal(name), here, selector.fitCreature) == asShown {
				whom, words = []string{name}, strings.Join(said[n:], " ")
			}
		}
	}
	to, err := c.someoneFor(whom, isPlayer)
	if err != nil {
		return err
	}
	return social.Whisper(c.me, to, words)
}

func (c *call) ignore(toggle bool) error {
	if len(c.args) == 0 {
		c.listIgnored()
		return nil
	}
	who, err := c.characterNamed(strings.Join(c.args, " "))
	if err != nil {
		return err
	}
	ignore := toggle && !social.Ignores(c.me, who)
	if err := social.Ignore(c.me, who, ignore); err != nil {
		return err
	}
	if ignore {
		c.me.Tellf("You are now ignoring %s.", who.Name)
	} else {
		c.me.Tellf("You are not ignoring %s any more.", who.Name)
	}
	return nil
}

func (c *call) listIgnored() {
	var names []string
	for _, id := range c.me.Player.Ignored {
		if who := c.world.Creature(entity.ID(id)); who != nil {
			names = append(names, who.Name)
		}
	}
	c.me.Tellf("You are ignoring %s.", cmp.Or(text.List(names, "and"), "nobody"))
}

func runAFK(c *call) error {
	const longest = 120
	c.me.Player.Away = cmp.Or(text.Shorten(c.rest, longest), "back soon.")
	c.me.Tell("You are away until you next type something.")
	return nil
}
