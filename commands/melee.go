package commands

import (
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

func meleeVerbs() []verb {
	return []verb{{
		name:     "kill",
		synonyms: []string{"attack", "hit", "fight"},
		syntax:   []string{"kill <foe>"},
		help:     "Draw your melee weapon and swing until one of you dies, flees or stops.",
		pace:     recovered,
		run:      withFoeHere(combat.Attack),
	}, {
		name:     "parry",
		synonyms: []string{"guard"},
		syntax:   []string{"parry", "parry <foe>"},
		help: "Go on guard: you stop swinging, keep your foe in front, and parry more often, until you attack or move. " +
			"Each blow that you parry on guard earns a riposte. You parry blows from the front without this, too.",
		pace: inOrder,
		run:  runParry,
	}, {
		name:   "face",
		syntax: []string{"face <direction>", "face <foe>"},
		help:   "Turn. You can only parry blows from in front, and in a fight you do not turn by yourself. Facing another foe makes them the one that you fight.",
		pace:   inOrder,
		run:    runFace,
	}, {
		name:   "flank",
		syntax: []string{"flank <foe>"},
		help:   "Spend a swing's time moving behind a foe who is busy with someone else, or blind. They cannot parry you there.",
		pace:   recovered,
		run:    withFoeHere(combat.Flank),
	}, {
		name:   "stop",
		syntax: []string{"stop", "stop following", "stop resting"},
		help:   "Stop swinging, shooting or guarding, and forget the actions that you have queued.",
		flags:  interrupts,
		run:    runStop,
	}}
}

func withFoeHere(act func(me, foe *entity.Creature) error) func(*call) error {
	return func(c *call) error {
		foe, err := c.foeHere(c.args)
		if err != nil {
			return err
		}
		return act(c.me, foe)
	}
}

func runParry(c *call) error {
	if len(c.args) > 0 {
		return withFoeHere(combat.Guard)(c)
	}
	for _, foe := range []*entity.Creature{c.world.Creature(c.me.Fight.LastAttacker), c.me.Foe()} {
		if foe != nil && foe.Room == c.me.Room && combat.CanFight(c.me, foe) {
			return combat.Guard(c.me, foe)
		}
	}
	return combat.Guard(c.me, nil)
}

func runFace(c *call) error {
	way, ok := direction(c.intact(c.args, nil))
	switch {
	case !ok:
		return withFoeHere(combat.Face)(c)
	case !way.Level():
		return entity.Refuse("You can only face a point of the compass. %s", text.Try("face north"))
	}
	c.me.Facing = way
	rooms.Narrate(c.me, "{actor} [turn] to face {1}.", way.String())
	return nil
}

func runStop(c *call) error {
	switch {
	case len(c.args) > 0 && strings.HasPrefix(c.args[0], "follow"):
		return c.instead("unfollow", c.args[1:]...)
	case len(c.args) > 0 && strings.HasPrefix(c.args[0], "rest"):
		return c.instead("stand")
	}
	queued := c.forgetQueue()
	switch {
	case combat.Stop(c.me):
		rooms.Narrate(c.me, "{actor} [stop] fighting.")
	case queued > 0:
		c.me.Tell("You stop, and forget what you were going to do.")
	default:
		c.me.Tell("You have nothing to stop.")
	}
	return nil
}
