package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
)

func tacticVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "consider",
		Syntax: []string{"consider <foe>"},
		Help: "Weigh up a foe, here or in sight: how a plain melee would go as you both are now, and what else to beware of. " +
			"${on.archery Arrows, abilities|Abilities} and friends, on either side, change the odds.",
		Flags: interp.NeedsSight,
		Run:   runConsider,
	}, {
		Name:   "assist",
		Syntax: []string{"assist", "assist <someone>"},
		Help:   "Attack whoever a friend is fighting${on.shoot : with your blade if the foe is here, and otherwise with your bow|}. Alone, it helps a member of your group.",
		Pace:   interp.AfterRecovery,
		Flags:  interp.NeedsSight,
		Run:    runAssist,
	}, {
		Name:   "wimpy",
		Syntax: []string{"wimpy <health>", "wimpy <percent>%", "wimpy off"},
		Help:   "Try to flee a melee by yourself whenever a wound leaves you below this much ${words.health}. It works while you are link-dead too.",
		Run:    runWimpy,
	}}
}

func runConsider(c *interp.Call) error {
	foe, err := c.FoeInSight(c.Args)
	switch {
	case err != nil:
		return err
	case foe == c.Me:
		return entity.Refusal("It would be a very even fight.")
	case foe.NPC != nil && (foe.Is(def.Peaceful) || foe.NPC.Shop != nil):
		return entity.Refuse("%s is nobody's enemy.", foe.The())
	}
	c.Me.Tellf("%s is %s. %s", foe.The(), foe.Condition(), verdict(c.Me, foe))
	if warnings := dangers(foe); len(warnings) > 0 {
		c.Me.Tell(text.Warning.Paint("Beware: " + strings.Join(warnings, "; ") + "."))
	}
	return nil
}

// verdict goes by the share of me's health that winning would cost.
func verdict(me, foe *entity.Creature) string {
	dealt, taken := combat.Forecast(me, foe), combat.Forecast(foe, me)
	if foe.Is(def.Passive) {
		return "It will not fight back."
	}
	if dealt <= 0 {
		return text.Harm.Paint("You could not so much as scratch it in a melee.")
	}
	switch cost := float64(foe.Health()) / dealt * taken / float64(me.Health()); {
	case cost < 0.15:
		return text.Good.Paint("You would win with hardly a scratch.")
	case cost < 0.45:
		return text.Good.Paint("You should win comfortably.")
	case cost < 0.8:
		return text.Warning.Paint("You should win, but it will hurt.")
	case cost < 1.25:
		return text.Warning.Paint("It could go either way.")
	case cost < 2.5:
		return text.Harm.Paint("You would probably lose. Soften it up from afar, or bring a friend.")
	default:
		return text.Harm.Paint("You would not stand a chance alone.")
	}
}

func dangers(foe *entity.Creature) (warnings []string) {
	warn := func(applies bool, warning string) {
		if applies {
			warnings = append(warnings, warning)
		}
	}
	if npc := foe.NPC; npc != nil {
		warn(npc.Behaviour == def.Aggressive, "attacks on sight")
		warn(npc.Pack, "hunts in a pack")
		warn(foe.HasCarapace(), foe.World.Rules.Lines.CarapaceWarning)
		warn(len(npc.Abilities)+len(npc.Techniques) > 0, "has special attacks")
	}
	warn(foe.Wearing(def.BowSlot) != nil, "shoots back")
	return warnings
}

func runAssist(c *interp.Call) error {
	friend, err := friendInNeed(c)
	if err != nil {
		return err
	}
	return combat.Assist(c.Me, friend)
}

func friendInNeed(c *interp.Call) (*entity.Creature, error) {
	if len(c.Args) > 0 {
		return c.SomeoneInSight(c.Args, func(who *entity.Creature) bool { return interp.IsPlayer(who) && who.Foe() != nil })
	}
	for _, other := range c.InSight() {
		if other.Opponent() != nil && slices.Contains(social.Group(c.Me), other) {
			return other, nil
		}
	}
	return nil, entity.Refuse("You see nobody of your group fighting. %s", text.Try("assist <someone>"))
}

func runWimpy(c *interp.Call) error {
	settings, most := &c.Me.Player.EditProfile().Settings, c.Me.Stat(def.Health)
	if len(c.Args) > 0 {
		digits, percent := strings.CutSuffix(strings.Replace(strings.Join(c.Args, " "), " %", "%", 1), "%")
		health, err := strconv.Atoi(digits)
		switch {
		case digits == "off":
			health = 0
		case err != nil:
			return c.Usage()
		case percent:
			health = max(-1, min(health, 101)) * most / 100
		}
		if health < 0 || health >= most {
			return entity.Refuse("Name %s from 0 to %d.", c.World.Rules.Words.Health.A(), most-1)
		}
		settings.Wimpy = health
	}
	if settings.Wimpy == 0 {
		c.Me.Tell("You will stand your ground. To flee when hurt, type " + text.Command.Paint("wimpy 25") + ".")
	} else {
		c.Me.Tell(fmt.Sprintf("You will try to flee below %d %s.", settings.Wimpy, c.World.Rules.Words.Health))
	}
	return nil
}
