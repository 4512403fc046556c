package combat

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Throw sends a bomb along a line, which may end in the thrower's own room.
func Throw(c *entity.Creature, bomb *entity.Item, line rooms.Sighting) error {
	w, room, charge := c.World, line.Room, bomb.Def.Bomb
	switch reach := w.Rules.Hazards.ThrowRange; {
	case c.Room.Def.Haven || room.Def.Haven:
		return errInHaven(c)
	case c.Room.Def.Cling:
		return errClinging
	case line.Distance > reach:
		return entity.Refuse("That is too far: a throw reaches %s.", text.Count(reach, "room"))
	}
	if err := maySmoke(c, room); err != nil && charge.Smoke > 0 {
		return err
	}
	if !charge.Damage.IsZero() || charge.Effect != "" || charge.Ignites > 0 || len(charge.Do) > 0 {
		reveal(c)
		lowerGuard(c)
	}
	if line.Distance == 0 {
		rooms.Narrate(c, "{actor} [throw] down {1}.", bomb.Name())
	} else {
		rooms.Narrate(c, "{actor} [throw] {1} {2}.", bomb.Name(), line.Way.String())
		rooms.Show(room, text.Warning.Paint(text.Capitalise(bomb.Name())+" sails in from "+line.Last.Opposite().Place()+"!"))
	}
	bomb.Destroy("thrown by " + c.Name)
	c.Recover(attackTime(c))
	// Who can be harmed is settled first: the thrower may not survive to be asked.
	victims := caughtInBlast(c, room)
	if w.Dice.Chance(charge.Ignites) {
		startFire(room, c)
	}
	if !charge.Damage.IsZero() {
		announceBlast(c, room)
	}
	rolled := float64(w.Dice.Roll(charge.Damage))
	inBout := c.InBout()
	for _, victim := range victims {
		if inBout && !c.InBout() {
			return nil // the blast has ended it, and the rest would be real
		}
		inRoom := victim.Room == room
		if !charge.Damage.IsZero() {
			blast(c, victim, rolled, inRoom)
		}
		if charge.Effect != "" && victim.Room == room {
			Afflict(c, victim, charge.Effect)
		}
	}
	raiseActions(bomb.Def.ID, charge.Do, c, room, victims...)
	if charge.Smoke > 0 {
		fillWithSmoke(c, room, charge.Smoke)
	}
	return nil
}

// blastRooms is a room and those one open exit away from it.
func blastRooms(room *entity.Room) []*entity.Room {
	reached := []*entity.Room{room}
	for exit := range room.Sides() {
		if exit.Open() && !slices.Contains(reached, exit.To) {
			reached = append(reached, exit.To)
		}
	}
	return reached
}

func caughtInBlast(by *entity.Creature, room *entity.Room) (victims []*entity.Creature) {
	for _, reached := range blastRooms(room) {
		for _, c := range reached.Creatures {
			if mayHarmFromHere(by, c) == nil {
				victims = append(victims, c)
			}
		}
	}
	return victims
}

func announceBlast(by *entity.Creature, room *entity.Room) {
	reached := blastRooms(room)
	for _, c := range room.Creatures {
		if c == by || rooms.Sighted(c) {
			c.Tell(text.Fire.Paint("It explodes!"))
		} else {
			c.Tell(text.Fire.Paint("Something explodes right beside you!"))
		}
	}
	for _, beside := range reached[1:] {
		rooms.Echo(beside, text.Fire.Paint("Something explodes close by!"))
	}
	if !slices.Contains(reached, by.Room) {
		by.Tell(text.Fire.Paint("It explodes in the distance."))
	}
}

func blast(by, victim *entity.Creature, rolled float64, inRoom bool) {
	if victim.Has(def.Shielded) {
		recordAttack(by, victim)
		deflected(victim, victim, victim.World.Rules.Lines.ShieldStopsBlast)
		return
	}
	d := newDamage(area, by, victim, rolled)
	if !inRoom {
		d.scale("one exit away", by.World.Rules.Hazards.Blast)
	}
	d.applyResistance(def.FireResist.ID())
	d.deal(areaScene(by, victim, "The blast tears into {target}."))
}

// areaScene is the scene for area damage. Its maker and the onlookers read it only if they can make the victim out.
func areaScene(by, victim *entity.Creature, template text.Template, words ...string) rooms.Scene {
	scene := harmScene(victim, template, words...)
	if ifWitness(by, victim) != nil {
		scene.Actor = by
		scene.Skip = func(reader *entity.Creature) bool { return reader != by && !rooms.Sees(reader, victim) }
	}
	return scene
}

func fillWithSmoke(by *entity.Creature, room *entity.Room, lasts def.Ticks) {
	rooms.Echo(room, text.Warning.Paint("Thick smoke billows up and swallows everything."))
	if by.Room != room {
		by.Tell("Smoke billows up where it lands.")
	}
	room.SmokeUntil = max(room.SmokeUntil, scheduleGround(room, lasts))
	driftSmoke(by, room, lasts)
}
