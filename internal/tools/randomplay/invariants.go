package randomplay

import (
	"errors"
	"fmt"
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// inspection gathers what is wrong with a world.
type inspection struct {
	faults []error
	found  map[*entity.Item]bool
}

func (in *inspection) fault(format string, args ...any) {
	in.faults = append(in.faults, fmt.Errorf(format, args...))
}

// checkWorld checks what must be true between any two steps.
func checkWorld(w *entity.World) error {
	in := &inspection{found: map[*entity.Item]bool{}}
	players := map[*entity.Area]int{}
	for _, d := range w.Defs.RoomOrder {
		room := w.Room(d.ID)
		in.room(room)
		for _, c := range room.Creatures {
			if c.Player != nil {
				players[room.Area]++
			}
		}
	}
	for _, c := range w.Residents() {
		in.character(c)
		if c.Room != nil && c.Room.Area.Players != players[c.Room.Area] {
			in.fault("%s's area counts %d players, and has %d", c.Name, c.Room.Area.Players, players[c.Room.Area])
		}
	}
	for _, it := range w.Items() {
		if room := it.Outermost().At().Room; !in.found[it] && (room == nil || !room.Gone) {
			in.fault("%s is in the ledger, and nowhere in the world", it.Name())
		}
	}
	return errors.Join(in.faults...)
}

func (in *inspection) room(room *entity.Room) {
	now := room.World.Now
	in.items(room.Items, entity.FloorOf(room))
	for _, it := range room.Items {
		if it.Serial != 0 && it.State().Expires == 0 {
			in.fault("%s will lie in %s for ever", it.Name(), room.ID)
		}
	}
	if room.Burning() && room.Def.Haven {
		in.fault("the haven %s is on fire", room.ID)
	}
	for _, until := range []def.Ticks{room.BurnsUntil, room.SmokeUntil, room.ScorchedUntil} {
		if until != 0 && until < now {
			in.fault("the ground of %s is overdue at tick %d: %+v", room.ID, now, room.Ground)
		}
	}
	for exit := range room.Ways() {
		if back := exit.Back(); back != nil && back.Def.Door == exit.Def.Door && (back.Closed != exit.Closed || back.Locked != exit.Locked) {
			in.fault("the two sides of the door %s from %s differ", exit.Name(), room.ID)
		}
	}
	if !slices.Equal(room.NPCs, slices.DeleteFunc(slices.Clone(room.Creatures), func(c *entity.Creature) bool { return c.NPC == nil })) {
		in.fault("the NPCs of %s are not those among its creatures", room.ID)
	}
	for i, c := range room.Creatures {
		if c.Room != room || slices.Index(room.Creatures, c) != i || room.World.Creature(c.ID) != c {
			in.fault("%s is wrongly listed in %s", c.Name, room.ID)
		}
		if spawn := c.Spawn(); spawn != nil && slices.ContainsFunc(room.Creatures[:i], func(other *entity.Creature) bool { return other.Spawn() == spawn }) {
			in.fault("%s has spawned twice", c.Name)
		}
		in.body(c)
	}
}

// items checks that each item is in one place, and knows which.
func (in *inspection) items(items []*entity.Item, at entity.Location) {
	for _, it := range items {
		switch {
		case in.found[it] || it.At() != at:
			in.fault("%s is in two places", it.Name())
			continue
		case it.Serial != 0 && it.World.Item(it.Serial) != it, it.Serial == 0 && it.Holder() != nil:
			in.fault("%s is not in the ledger", it.Name())
		case it.Coin() < 0, it.Arrows() < 0, it.Arrows() > it.Traits.Capacity:
			in.fault("%s holds %d coins and %d arrows", it.Name(), it.Coin(), it.Arrows())
		}
		in.found[it] = true
		in.items(it.Contents, entity.Inside(it))
	}
}

// body checks a creature that is in the world.
func (in *inspection) body(c *entity.Creature) {
	now := c.World.Now
	if c.Health() < 1 || c.Health() > c.Stat(def.Health) || c.Sap() < 0 || c.Sap() > c.Stat(def.Sap) || c.GP() < 0 {
		in.fault("%s has health %d/%d, sap %d/%d and GP %d", c.Name, c.Health(), c.Stat(def.Health), c.Sap(), c.Stat(def.Sap), c.GP())
	}
	if c.Held() != "" && c.InHand() == nil {
		in.fault("%s holds a %s, and wears none", c.Name, c.Held())
	}
	for _, effect := range c.Effects() {
		if effect.Until < now {
			in.fault("%s on %s should have ended", effect.ID, c.Name)
		}
	}
	if c.Windup.At != 0 && c.Windup.At < now {
		in.fault("%s's %s never went off", c.Name, c.Windup.Ability)
	}
	attacking := c.Fight.Stance == entity.Swinging || c.Fight.Stance == entity.Shooting
	midTurn := c.Player != nil && c.Player.QueueWaits
	if (attacking || c.Player != nil && len(c.Player.Queue) > 0) && c.TurnAt <= now && !midTurn {
		in.fault("%s has something to do, and no turn to do it in: %+v", c.Name, c.Fight)
	}
	if foe := c.Foe(); c.Fight.Close && foe != nil && foe.Room != c.Room {
		in.fault("%s is in a melee with %s, who is elsewhere", c.Name, foe.Name)
	}
}

func (in *inspection) character(c *entity.Creature) {
	p := c.Player
	in.items(c.Pack, entity.PackOf(c))
	in.items(c.Worn, entity.WornBy(c))
	in.items(p.Locker, entity.LockerOf(c))
	if p.Coin() < 0 || p.Bank() < 0 {
		in.fault("%s has %d coins and %d in the bank", c.Name, p.Coin(), p.Bank())
	}
	if present := c.Room != nil; present != slices.Contains(c.World.Online, c) || present && (c.Room.Gone || !slices.Contains(c.Room.Creatures, c)) {
		in.fault("%s is neither here nor away", c.Name)
	}
	if c.Room == nil && p.Link != 0 {
		in.fault("%s has left, and still has link %d", c.Name, p.Link)
	}
	for _, it := range c.Pack {
		if c.Room != nil && it.Def.Consumable() != (c.InQuickslot(it.Quickslot()) == it) {
			in.fault("%s has %s in quickslot %d", c.Name, it.Name(), it.Quickslot())
		}
	}
	for _, it := range c.Worn {
		if slot := it.Traits.Slot; slot == "" || slot != def.QuiverSlot && len(c.InSlot(slot)) > c.World.Rules.SlotCount(slot) {
			in.fault("%s has no slot to wear %s in", c.Name, it.Name())
		}
	}
	for skill, level := range c.Skills() {
		if !(level >= 0 && level <= def.MaxSkill) {
			in.fault("%s has %v in %v", c.Name, level, def.Skill(skill))
		}
	}
}
