package commands

import (
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/quest"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func questVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "talk",
		Synonyms: []string{"speak"},
		Syntax:   []string{"talk", "talk to <someone>"},
		Help:     "Greet one of the people of the world, and learn what you can ask them about.",
		Pace:     interp.AfterQueue,
		Run:      runTalk,
	}, {
		Name:   "ask",
		Syntax: []string{"ask <someone> about <topic>"},
		Help:   "Put a question to one of the people of the world: ask guard about cliff. Talk lists their topics.",
		Pace:   interp.AfterQueue,
		Run:    runAsk,
	}, {
		Name:     "quests",
		Synonyms: []string{"quest", "journal"},
		Syntax:   []string{"quests", "quests <name>"},
		Help:     "List your quests with the next goal of each, or read the story of one so far.",
		Run:      runQuests,
	}}
}

func runTalk(c *interp.Call) error { return converse(c, "about") }

func runAsk(c *interp.Call) error { return converse(c, "about", "for", interp.NoSeparator) }

// converse greets an NPC, or asks about the topic that comes after one of joints.
func converse(c *interp.Call, joints ...string) error {
	here := c.CreaturesHere()
	whom := func(r interp.Split) []string { return c.DropFiller(r.First, nil, "to", "with") }
	r := interp.BestSplit(c.Args, func(r interp.Split) (interp.Fit, interp.Fit) { return c.CreatureFit(whom(r), here), interp.ExactFit }, joints...)
	listener, err := talker(c, whom(r))
	if err == nil {
		err = npc.Awake(listener)
	}
	switch {
	case err != nil:
		return err
	case len(r.Second) == 0:
		return trigger.Talk(c.Me, listener)
	default:
		return trigger.Ask(c.Me, listener, strings.Join(r.Second, " "))
	}
}

// talker finds the NPC that args name, or with no args, the only one here with something to say.
func talker(c *interp.Call, args []string) (*entity.Creature, error) {
	if len(args) > 0 {
		suits := func(who *entity.Creature) bool { return trigger.Talks(c.Me, who) }
		if c.CreatureFit(args, lists.Filter(c.CreaturesHere(), suits)) < interp.KeywordFit {
			suits = interp.IsNPC
		}
		npc, err := c.SomeoneFor(args, suits)
		if err == nil && npc.NPC == nil {
			return nil, entity.Refuse("To speak to a player, use %s.", text.Command.Paint("say"))
		}
		return npc, err
	}
	var (
		first *entity.Creature
		names []string
	)
	for _, other := range rooms.Visible(c.Me, c.Me.Room) {
		if trigger.Talks(c.Me, other) && !slices.Contains(names, other.The()) {
			names = append(names, other.The())
			if first == nil {
				first = other
			}
		}
	}
	switch len(names) {
	case 0:
		return nil, entity.Refusal("You see nobody here with anything to tell you.")
	case 1:
		return first, nil
	default:
		return nil, entity.Refuse("Whom do you mean: %s? %s", text.List(names, "or"), c.Usage())
	}
}

func runQuests(c *interp.Call) error {
	if len(c.Args) == 0 {
		c.Me.Page(quest.Journal(c.Me))
		return nil
	}
	s := interp.ParseSelector(strings.Join(c.Args, " "))
	found := interp.Pick(s, quest.Known(c.Me), func(s interp.Selector, q *def.Quest) interp.Fit {
		_, id := def.Split(q.ID)
		return s.Fit(id, q.Name, nil)
	})
	if len(found) == 0 {
		return entity.Refuse("You have no quest called %s. %s", s, text.Try("quests"))
	}
	for _, q := range found {
		c.Me.Page(quest.Account(c.Me, q))
	}
	return nil
}

// useByTrigger uses an item within reach that does nothing but set triggers off. It reports false if args name none.
func useByTrigger(c *interp.Call) bool {
	near := c.WithinReach()
	r := interp.BestSplit(interp.SkipWord(c.Args, "from"), func(r interp.Split) (interp.Fit, interp.Fit) { return c.ItemFit(r.First, near), interp.ExactFit }, "on", "with", "in", "at")
	s := c.Selector(r.First)
	it, _ := interp.AtMostOne(s, s.ItemsFor(near, func(it *entity.Item) bool {
		return trigger.Usable(c.Me, it) || isUsable(it.Def) && it.Holder() == c.Me
	}))
	return it != nil && trigger.Use(c.Me, it)
}
