package tactics

import (
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Techniques uses the first readied technique that would do some good now. It judges by what each is made of, so it knows a builder's too.
func Techniques(me, foe *entity.Creature) (string, bool) {
	if !Due(me) || me.Room.Def.Cling {
		return "", false
	}
	for id, t := range me.Techniques() {
		if t.Passive() || me.Sap() < t.Sap+reserve(foe) || me.GP() < t.GP || me.Cooldowns[t.Name] > me.World.Now+1 {
			continue
		}
		if args, useful := useFor(&t.Ability, me, foe); useful && (t.Aim != def.AtFoe || t.Needs.Holds(me.World.Hooks.Facts(foe, entity.Owner{NPC: me}))) {
			return string(id) + args, true
		}
	}
	return "", false
}

// useFor is what to type after an ability's word, if it is worth using.
func useFor(a *def.Ability, me, foe *entity.Creature) (args string, useful bool) {
	line, inSight := rooms.SightOf(me.Room, foe.Room)
	name := Name(me, foe)
	switch {
	case a.Aim == def.AtSelf:
		return "", a.Effect != "" && len(combat.Assailants(me)) > 0
	case a.Aim == def.AtFriend:
		return friendInNeed(me)
	case a.Indirect && name == "":
		_, reached := rooms.RoundCorners(me.Room, foe.Room, a.Range)
		return "", (reached || inSight) && (me.Fight.Foe == foe.ID || me.Fight.LostFoe == foe.ID)
	case name == "" || foe.Has(def.Shielded) || a.Shoots() && (!canShoot(me, def.NormalArrow, foe) || foe.HasCarapace()):
		return "", false
	case a.Pounce:
		return " " + name, line.Distance == 1 && line.Way == def.Down
	case a.Aim == def.AtFront:
		return "", slices.ContainsFunc(combat.Assailants(me), func(other *entity.Creature) bool { return rooms.Faces(me, other) })
	case a.Hold > 0:
		return " " + line.Way.String(), line.Distance > 0 && me.Windup.At == 0 && foe.Wearing(def.BowSlot) == nil
	case !a.Shoots() && line.Distance > a.Range:
		return "", false
	case a.Aim == def.AtPlace:
		return " " + name, a.Strike != nil && len(foe.Room.NPCs) > 1
	case a.Steered:
		way, worthIt := whereToPush(me, foe)
		return " " + name + way, worthIt
	case a.Effect != "" && me.World.Rules.Effects[a.Effect].Makes(def.Rooted):
		return " " + name, line.Distance > 0 || foe.NPC != nil && 100*foe.Health() <= (foe.NPC.FleeAt+15)*foe.Stat(def.Health) && foe.NPC.FleeAt > 0
	default:
		return " " + name, true
	}
}

// friendInNeed names a player here who is under attack, and much worse off than me.
func friendInNeed(me *entity.Creature) (args string, found bool) {
	const margin = 30
	for _, other := range me.Room.Creatures {
		if other.Player != nil && other.Health()+margin < me.Health() && len(combat.Assailants(other)) > 0 {
			return " " + other.Keywords()[0], true
		}
	}
	return "", false
}

// whereToPush picks an edge or a fire. With neither, a push is worth it only to thin a crowd.
func whereToPush(me, foe *entity.Creature) (way string, worthIt bool) {
	exits := lists.Filter(slices.Collect(foe.Room.Sides()), func(exit *entity.Exit) bool {
		_, err := rooms.PushedThrough(foe, def.WayOf(exit.Way.String()))
		return err == nil
	})
	if foe.Has(def.Steady) || len(exits) == 0 {
		return "", false
	}
	if i := slices.IndexFunc(exits, func(exit *entity.Exit) bool { return exit.IsClimb() || exit.To.Burning() }); i >= 0 {
		return " " + exits[i].Way.String(), true
	}
	return " " + exits[0].Way.String(), len(combat.Assailants(me)) > 1
}

// Chase walks or climbs after a foe who cannot be attacked from here.
func Chase(me, foe *entity.Creature) (string, bool) {
	const furthest = 8
	line, found := rooms.RoundCorners(me.Room, foe.Room, furthest)
	switch {
	case !found || !Due(me):
		return "", found
	case me.Room.Exits[line.Way].IsClimb():
		return "climb " + line.Way.String(), true
	default:
		return line.Way.String(), true
	}
}
