package career

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// atlas is what players know of a world that does not change as they play.
type atlas struct {
	// lairs is the rooms where monsters live, and stalls is the shops.
	lairs  []*entity.Room
	stalls []stall
	// watchers is, for each room, the lairs from which someone who lingers there is attacked.
	watchers map[*entity.Room][]*entity.Room
	// resale is the best percentage of an item's value that a shop pays.
	resale float64
}

// stall is a shop, and where it stands.
type stall struct {
	*def.Shop
	room *entity.Room
}

func newAtlas(w *entity.World) *atlas {
	a := &atlas{watchers: map[*entity.Room][]*entity.Room{}}
	for _, d := range w.Defs.RoomOrder {
		room := w.Room(d.ID)
		if slices.ContainsFunc(room.NPCs, isMonster) {
			a.lairs = append(a.lairs, room)
		}
		for _, c := range room.NPCs {
			if shop := c.NPC.Shop; shop != nil {
				a.stalls, a.resale = append(a.stalls, stall{shop, room}), max(a.resale, shop.Pays)
			} else if c.Is(def.Aggressive) {
				a.watch(c)
			}
		}
	}
	return a
}

func (a *atlas) watch(sentry *entity.Creature) {
	for _, line := range append(rooms.Sight(sentry.Room), rooms.Sighting{Room: sentry.Room}) {
		if line.Distance <= reach(sentry) && !slices.Contains(a.watchers[line.Room], sentry.Room) {
			a.watchers[line.Room] = append(a.watchers[line.Room], sentry.Room)
		}
	}
}

// snipers lists the monsters that would attack someone in a room from outside it.
func (a *atlas) snipers(room *entity.Room) (found []*entity.Creature) {
	for _, lair := range a.watchers[room] {
		for _, c := range lair.NPCs {
			if lair != room && c.Is(def.Aggressive) && reach(c) > 0 {
				found = append(found, c)
			}
		}
	}
	return found
}

// reach is how many rooms away a monster can strike.
func reach(monster *entity.Creature) (longest int) {
	if archery := &monster.World.Rules.Archery; monster.Wearing(def.BowSlot) != nil {
		longest = archery.Range + archery.HighGround
	}
	for _, ability := range monster.NPC.Abilities {
		longest = max(longest, ability.Range)
	}
	return longest
}

func isMonster(c *entity.Creature) bool {
	return c.NPC != nil && !c.Is(def.Peaceful) && c.NPC.Shop == nil && !c.IsPet() && !c.Room.Def.Haven
}

// bounty is the coin that a monster is worth, with its loot sold.
func (a *atlas) bounty(monster *entity.Creature) float64 {
	coin := monster.NPC.Coin.Mean()
	for _, loot := range monster.NPC.Loot {
		coin += loot.Chance / 100 * float64(monster.World.Defs.Items[loot.Item].Value) * a.resale / 100
	}
	return coin
}

// allows reports whether the career lets its characters make their living in an area.
func (c *Career) allows(area def.AreaID) bool {
	return (len(c.Only) == 0 || slices.Contains(c.Only, area)) && !slices.Contains(c.Without, area)
}

func (c *Career) mayHunt(room *entity.Room) bool { return c.allows(room.Def.Area.ID) }
