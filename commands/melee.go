package commands

import (
	"strings"

	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func meleeVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "kill",
		Synonyms: []string{"attack", "hit", "fight"},
		Syntax:   []string{"kill <foe>"},
		Help:     "Draw your melee weapon and swing until one of you dies, flees or stops.",
		Pace:     interp.AfterRecovery,
		Run:      withFoeHere(combat.Attack),
	}, {
		Name:     "parry",
		Synonyms: []string{"guard"},
		Syntax:   []string{"parry", "parry <foe>"},
		Help: "Spend a swing's time going on guard: you stop swinging, keep your foe in front, and parry more often, until you attack or move. " +
			"Each blow that you parry on guard earns a riposte, which cannot be parried, and a pack is kept in front of you. " +
			"It is best against several foes, or one who parries well. You parry blows from the front without this, too.",
		Pace: interp.AfterRecovery,
		Run:  runParry,
	}, {
		Name:   "face",
		Syntax: []string{"face <direction>", "face <foe>", "face away"},
		Help:   "Turn. You can only parry blows from in front, and in a fight you do not turn by yourself. Facing another foe makes them the one that you fight. `face away` turns your back, and stops your attacks.",
		Pace:   interp.AfterQueue,
		Run:    runFace,
	}, {
		Name:   "flank",
		Syntax: []string{"flank <foe>"},
		Help:   "Spend a swing's time moving behind a foe who is busy with someone else, or blind. They cannot parry you there, and your blows do ${melee.flank_damage}% of their damage.",
		Pace:   interp.AfterRecovery,
		Run:    withFoeHere(combat.Flank),
	}, {
		Name:   "stop",
		Syntax: []string{"stop", "stop following", "stop resting"},
		Help:   "Stop swinging${on.shoot , shooting|} or guarding, and forget the actions that you have queued.",
		Flags:  interp.Interrupts,
		Run:    runStop,
	}}
}

func withFoeHere(act func(me, foe *entity.Creature) error) func(*interp.Call) error {
	return func(c *interp.Call) error {
		foe, err := c.FoeHere(c.Args)
		if err != nil {
			return err
		}
		return act(c.Me, foe)
	}
}

func runParry(c *interp.Call) error {
	if len(c.Args) > 0 {
		return withFoeHere(combat.Guard)(c)
	}
	for _, foe := range []*entity.Creature{c.World.Creature(c.Me.Fight.LastAttacker), c.Me.Foe()} {
		if foe != nil && foe.Room == c.Me.Room && combat.CanFight(c.Me, foe) {
			return combat.Guard(c.Me, foe)
		}
	}
	return combat.Guard(c.Me, nil)
}

func runFace(c *interp.Call) error {
	if len(c.Args) > 0 && strings.EqualFold(c.Args[0], string(def.Away)) {
		return combat.FaceAway(c.Me)
	}
	if way, ok := interp.ParseWay(c.JoinIfName(c.Args, nil)); ok {
		return combat.FaceToward(c.Me, way)
	}
	return withFoeHere(combat.Face)(c)
}

func runStop(c *interp.Call) error {
	switch {
	case len(c.Args) > 0 && strings.HasPrefix(c.Args[0], "follow"):
		return c.Redirect("unfollow", c.Args[1:]...)
	case len(c.Args) > 0 && strings.HasPrefix(c.Args[0], "rest"):
		return c.Redirect("stand")
	}
	queued, working := c.ForgetQueue(), plugin.StopWork(c.Me)
	switch {
	case combat.Stop(c.Me):
		rooms.Narrate(c.Me, "{actor} [stop] fighting.")
	case working:
		c.Me.Tell("You leave off what you were doing.")
	case queued > 0:
		c.Me.Tell("You stop, and forget what you were going to do.")
	default:
		c.Me.Tell("You have nothing to stop.")
	}
	return nil
}
