package combat

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

// SetTrap hides a trap in c's room, for whoever steps in next.
func SetTrap(c *entity.Creature, trap *entity.Item) error {
	rules := &c.World.Rules.Hazards
	own := slices.DeleteFunc(c.Placed(), func(it *entity.Item) bool { return !it.IsTrap() })
	switch {
	case c.Room.Def.Haven:
		return errInHaven(c)
	case c.Room.Def.Cling:
		return entity.Refusal("There is no ground here to set it on. Climb to some footing first.")
	case slices.ContainsFunc(own, func(it *entity.Item) bool { return it.At().Room == c.Room }):
		return entity.Refusal("You already have a trap set here.")
	case len(own) >= rules.Traps:
		return entity.Refuse("You can have only %s set at once. Take one up, or wait for it to rust.", text.Count(rules.Traps, "trap"))
	}
	c.SetDown(trap, rules.TrapTime)
	c.Recover(attackTime(c))
	// Only its owner may know of a trap, so nobody sees it being set.
	c.Tellf("You set %s and hide it. It will spring on whoever steps in next, you included.", trap.Name())
	return nil
}

// trapFor is the oldest trap in a room that can harm victim, or nil.
func trapFor(victim *entity.Creature, room *entity.Room) *entity.Item {
	for _, it := range room.Items {
		if it.IsTrap() && mayHarm(setterOf(it, room), victim) == nil {
			return it
		}
	}
	return nil
}

func setterOf(trap *entity.Item, room *entity.Room) *entity.Creature {
	return room.World.Creature(entity.ID(trap.SetBy()))
}

// springTrap springs a trap in victim's room. One step finds only one.
func springTrap(victim *entity.Creature) {
	w, room := victim.World, victim.Room
	trap := trapFor(victim, room)
	if trap == nil {
		return
	}
	owner := setterOf(trap, room)
	if victim.Mind.WaryUntil > w.Now {
		if owner.Connected() && rooms.Sees(owner, victim) {
			owner.Tellf("%s has been in one trap lately, and steps over yours.", text.Capitalise(victim.The()))
		}
		return
	}
	if victim.NPC != nil {
		victim.Mind.WaryUntil = w.Now + w.Rules.Hazards.Wary
	}
	trap.Destroy("sprung by " + victim.Name)
	if owner.Connected() && owner.Room != room {
		owner.Tell(text.Warning.Paint("Your trap in " + rooms.Title(owner, room) + " snaps shut."))
	}
	d := newDamage(terrain, owner, victim, float64(w.Dice.Roll(trap.Def.Trap.Damage)))
	d.applyArmour()
	scene := harmScene(victim, "{1} snaps shut on {actor}!", trap.Name())
	scene.Noise = 0
	d.deal(scene)
	if effect := trap.Def.Trap.Effect; effect != "" && victim.Room == room {
		Afflict(owner, victim, effect)
	}
	raiseActions(trap.Def.ID, trap.Def.Trap.Do, owner, room, victim)
}
