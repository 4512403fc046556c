package tactics

import (
	"fmt"
	"slices"

	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// readingTime is how long a player takes to read a warning and type its answer.
const readingTime = def.Second

// Answer meets whatever has been announced in the way that it asks for.
func Answer(me, _ *entity.Creature) (string, bool) {
	waiting := false
	for _, t := range combat.Threats(me) {
		if t.By.Windup.Done == 0 && t.Ability.Windup-dueIn(t) < min(readingTime, t.Ability.Windup/2) {
			continue
		}
		line, applies := answer(me, t)
		if applies && line != "" {
			return line, true
		}
		waiting = waiting || applies
	}
	return "", waiting
}

func dueIn(t combat.Threat) def.Ticks { return t.By.Windup.At - t.By.World.Now }

func answer(me *entity.Creature, t combat.Threat) (string, bool) {
	rules := me.World.Rules
	switch t.Ability.AnsweredBy() {
	case def.ByShield:
		return ShieldWindups(me, t.By)
	case def.ByGuard:
		if t.By.Room == me.Room && !rules.Off("parry") {
			return keepUp(me, entity.Guarding, "parry", t.By)
		}
	case def.ByLeaving, def.BySidestep:
		return getOut(me, t)
	case def.ByInterrupt:
		return Plan{interrupt, Sting(blindingArrow(rules))}.next(me, t.By)
	case def.ByTurning:
		if rooms.Faces(me, t.By) && len(me.Player.Queue) == 0 {
			return "face away", !rules.Off("face")
		}
		return "", true
	}
	return "", false
}

// getOut leaves the room: on foot if there is time, and otherwise by a dash or a climb.
func getOut(me *entity.Creature, t combat.Threat) (string, bool) {
	rules, exit := me.World.Rules, refuge(me, t.By)
	late := me.ReadyAt+1 >= t.By.Windup.At
	switch {
	case exit == nil || me.Has(def.Rooted):
		return "", false
	case len(me.Player.Queue) > 0:
		return "", true
	case exit.IsClimb():
		return ClimbLine(me, exit.Way), true
	case late && me.Sap() >= rules.Dash.Sap && !rules.Off("dash"):
		return fmt.Sprint("dash ", exit.Way, " 1"), true
	default:
		return exit.Way.String(), !late
	}
}

// ClimbLine is the next thing to type to climb that way with empty hands, or "" if that is typed already.
func ClimbLine(me *entity.Creature, way def.Direction) string {
	switch {
	case len(me.Player.Queue) > 0:
		return ""
	case me.Held() != "":
		return "stow"
	default:
		return "climb " + way.String()
	}
}

// refuge is the exit to the least risky room, or nil.
func refuge(me, from *entity.Creature) (best *entity.Exit) {
	least := 0
	for exit := range me.Room.Sides() {
		to := exit.To
		if !exit.Open() || exit.Concealed || to.Def.Haven || to.Def.Cling || to == from.Room {
			continue
		}
		risk := 0
		for _, hazard := range []struct {
			present bool
			weight  int
		}{
			{to.Burning(), 8},
			{slices.ContainsFunc(to.NPCs, func(c *entity.Creature) bool { return c.Is(def.Aggressive) }), 8},
			{exit.IsClimb(), 6},
			{to.Threatened(), 4},
			{me.Room.Weather().Fans(exit.Way) && flammable(to), 2},
			{flammable(to), 1},
		} {
			if hazard.present {
				risk += hazard.weight
			}
		}
		if best == nil || risk < least {
			best, least = exit, risk
		}
	}
	return best
}

func flammable(room *entity.Room) bool {
	return slices.Contains(room.World.Rules.Hazards.Burns, room.Def.Ground) && !room.Scorched()
}

// LeaveFire walks out of a room that is burning, or is about to.
func LeaveFire(me, _ *entity.Creature) (string, bool) {
	exit := refuge(me, me)
	if !me.Room.Burning() && !me.Room.Threatened() || exit == nil || exit.IsClimb() || exit.To.Burning() || exit.To.Threatened() && !me.Room.Burning() {
		return "", false
	}
	if !Due(me) {
		return "", true
	}
	return exit.Way.String(), true
}

// blindingArrow is the rules' first kind of arrow that blinds, or "".
func blindingArrow(rules *def.Rules) (first def.ArrowID) {
	for kind, arrow := range rules.Arrows {
		if effect := rules.Effects[arrow.Effect]; effect != nil && effect.Makes(def.Blind) && (first == "" || kind < first) {
			first = kind
		}
	}
	return first
}

// chantsSoon reports whether a monster could begin something that must be interrupted, within a span.
func chantsSoon(foe *entity.Creature, span def.Ticks) bool {
	for _, a := range foe.Moves() {
		if foe.NPC == nil || a.AnsweredBy() != def.ByInterrupt || foe.Cooldowns[a.Name]+a.Windup/2 > foe.World.Now+span && foe.Windup.Ability != a.Name {
			continue
		}
		// One that heals waits until it is half dead.
		if a.Heal.IsZero() || 3*foe.Health() < 2*foe.Stat(def.Health) {
			return true
		}
	}
	return false
}
