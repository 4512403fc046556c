package combat

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// catches reports whether fire that comes from one room takes hold in another. None
// crosses into a pvp area, where it would burn players who could not answer its maker.
func catches(from, room *entity.Room) bool {
	return !room.Def.Haven && !room.Burning() && !room.Scorched() && (from.PvP() || !room.PvP()) &&
		slices.Contains(room.World.Rules.Hazards.Burns, room.Def.Ground) && !room.Weather().Rain
}

// startFire starts a fire of maker's, and reports whether the ground caught. None starts in a bout, which it would outlast.
func startFire(room *entity.Room, maker *entity.Creature) bool {
	if sparring(maker) || !catches(maker.Room, room) {
		return false
	}
	ignite(room, maker.ID, room.World.Rules.Hazards.FireReach+room.Weather().Wind.Reach)
	if line, seen := rooms.SightOf(maker.Room, room); seen && line.Distance > 1 && rooms.Sighted(maker) {
		maker.Tell(text.Fire.Paint("The " + string(room.Def.Ground) + " catches fire " + line.Way.Toward() + "."))
	}
	return true
}

func ignite(room *entity.Room, maker entity.ID, reach int) {
	w, rules := room.World, &room.World.Rules.Hazards
	room.Maker, room.Reach = maker, reach
	room.BurnsUntil, room.ThreatenedUntil = scheduleGround(room, rules.FireTime), 0
	w.Creature(maker).KeepUntil(room.BurnsUntil)
	if reach > 0 {
		room.SpreadsAt = scheduleGround(room, rules.Spread)
	}
	rooms.Echo(room, text.Fire.Paint("The "+string(room.Def.Ground)+" bursts into flame around you!"))
	for _, c := range room.Creatures {
		c.JoinHeartbeat()
	}
	w.Raise(entity.Endangered{Room: room})
	for exit := range room.Sides() {
		next := exit.To
		if !exit.Open() || next.Burning() || next.Threatened() {
			continue
		}
		warning := "Fire breaks out " + exit.Way.Opposite().Toward()
		if reach == 0 || !spreads(exit, w.Now) {
			rooms.Echo(next, text.Fire.Paint(warning+"."))
			continue
		}
		next.ThreatenedUntil = room.SpreadsAt
		rooms.Echo(next, text.Warning.Paint(warning+", and it is spreading this way!"))
		w.Raise(entity.Endangered{Room: next})
	}
}

// scheduleGround sets a timer for the room's ground, and returns its tick.
func scheduleGround(room *entity.Room, span def.Ticks) def.Ticks {
	at := room.World.Now + max(span, def.Tick)
	room.World.Schedule(at, entity.Timer{Kind: entity.GroundTimer, Room: room.ID})
	return at
}

// changeGround does whatever has fallen due: spreading, burning out, regrowing, clearing.
func changeGround(room *entity.Room) {
	due := func(at *def.Ticks) bool {
		if *at == 0 || *at > room.World.Now {
			return false
		}
		*at = 0
		return true
	}
	if due(&room.SpreadsAt) {
		for exit := range room.Sides() {
			if spreads(exit, room.World.Now-room.World.Rules.Hazards.Spread) {
				ignite(exit.To, room.Maker, room.Reach-1)
			}
		}
	}
	if due(&room.BurnsUntil) {
		room.SpreadsAt, room.Maker, room.Reach = 0, 0, 0
		room.ScorchedUntil = scheduleGround(room, room.World.Rules.Hazards.Regrowth)
		rooms.Echo(room, room.World.Rules.Lines.BurntOut)
	}
	if due(&room.ScorchedUntil) {
		rooms.Show(room, text.Nature.Paint(room.World.Rules.Lines.Regrown))
	}
	if due(&room.SmokeUntil) {
		rooms.Show(room, "The smoke thins and drifts away.")
	}
}

// burn is the harm of entering a fire, or of one heartbeat in it.
func burn(c *entity.Creature) {
	w, room := c.World, c.Room
	maker := w.Creature(room.Maker)
	if mayHarm(maker, c) != nil {
		return
	}
	d := newDamage(terrain, maker, c, float64(w.Dice.Roll(w.Rules.Hazards.FireDamage)))
	d.applyResistance(def.FireResist.ID())
	d.carryFraction()
	d.deal(harmScene(c, "The flames sear {actor}."))
	if effect := w.Rules.Hazards.FireEffect; effect != "" && c.Room == room {
		Afflict(maker, c, effect)
	}
}
