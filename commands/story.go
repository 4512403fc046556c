package commands

import (
	"slices"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/quest"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func storyVerbs() []verb {
	return []verb{{
		name:     "talk",
		synonyms: []string{"speak"},
		syntax:   []string{"talk", "talk to <someone>"},
		help:     "Greet one of the people of the world, and learn what you can ask them about.",
		pace:     inOrder,
		run:      runTalk,
	}, {
		name:   "ask",
		syntax: []string{"ask <someone> about <topic>"},
		help:   "Put a question to one of the people of the world: ask guard about cliff. Talk lists their topics.",
		pace:   inOrder,
		run:    runAsk,
	}, {
		name:     "quests",
		synonyms: []string{"quest", "journal"},
		syntax:   []string{"quests", "quests <name>"},
		help:     "List your quests with the next goal of each, or read the story of one so far.",
		run:      runQuests,
	}}
}

func runTalk(c *call) error { return c.converse("about") }

func runAsk(c *call) error { return c.converse("about", "for", gap) }

// converse greets an NPC, or asks about the topic that comes after one of joints.
func (c *call) converse(joints ...string) error {
	here := c.present()
	whom := func(r reading) []string { return c.dropFiller(r.first, nil, "to", "with") }
	r := divide(c.args, func(r reading) (fit, fit) { return c.creatureFit(whom(r), here), asShown }, joints...)
	npc, err := c.talker(whom(r))
	switch {
	case err != nil:
		return err
	case len(r.second) == 0:
		return trigger.Talk(c.me, npc)
	default:
		return trigger.Ask(c.me, npc, strings.Join(r.second, " "))
	}
}

// talker finds the NPC that args name, or with no args, the only one here with something to say.
func (c *call) talker(args []string) (*entity.Creature, error) {
	if len(args) > 0 {
		suits := func(who *entity.Creature) bool { return trigger.Talks(c.me, who) }
		if c.creatureFit(args, filter(c.present(), suits)) < wholeWords {
			suits = isNPC
		}
		npc, err := c.someoneFor(args, suits)
		if err == nil && npc.NPC == nil {
			return nil, entity.Refuse("To speak to a player, use %s.", text.Command.Paint("say"))
		}
		return npc, err
	}
	var (
		first *entity.Creature
		names []string
	)
	for _, other := range rooms.Visible(c.me, c.me.Room) {
		if trigger.Talks(c.me, other) && !slices.Contains(names, other.The()) {
			if names = append(names, other.The()); first == nil {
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
		return nil, entity.Refuse("Whom do you mean: %s? %s", text.List(names, "or"), c.usage())
	}
}

func runQuests(c *call) error {
	if len(c.args) == 0 {
		c.me.Page(quest.Journal(c.me))
		return nil
	}
	s := parseSelector(strings.Join(c.args, " "))
	found := pick(s, quest.Known(c.me), func(s selector, q *def.Quest) fit {
		_, id := def.Split(q.ID)
		return s.fit(id, q.Name, nil)
	})
	if len(found) == 0 {
		return entity.Refuse("You have no quest called %s. %s", s, text.Try("quests"))
	}
	for _, q := range found {
		c.me.Page(quest.Account(c.me, q))
	}
	return nil
}

// useByTrigger uses an item within reach that does nothing but set triggers off. It reports false if args name none.
func (c *call) useByTrigger() bool {
	near := c.withinReach()
	r := divide(c.args, func(r reading) (fit, fit) { return c.itemFit(r.first, near), asShown }, "on", "with", "in", "at")
	s := c.selector(r.first)
	it, _ := only(s, s.itemsFor(near, func(it *entity.Item) bool {
		return trigger.Usable(c.me, it) || isUsable(it.Def) && it.Holder() == c.me
	}))
	if it == nil || it.Def.Use != nil || !trigger.Usable(c.me, it) {
		return false
	}
	plan := trigger.Handling(c.me, def.OnUse, it)
	switch d := it.Def; {
	case len(plan) == 0 && (d.Bomb != nil || d.Trap != nil || d.Anchor != "" || it.Traits.Slot != ""):
		return false
	case len(plan) == 0:
		c.me.Tell("Nothing happens.")
	case !plan.Refused():
		plan.Follow()
	}
	return true
}

// consume is combat.Consume, if the triggers allow.
func (c *call) consume(it *entity.Item) {
	if plan := trigger.Handling(c.me, def.OnUse, it); !plan.Refused() {
		combat.Consume(c.me, it)
		plan.Follow()
	}
}
