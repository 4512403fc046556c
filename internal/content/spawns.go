package content

import "cragwood/internal/model/def"

// Limits on what one container and one area may spawn.
const (
	maxContents = 1000
	maxSpawns   = 200_000
)

// checkSpawns refuses a container that holds itself, and spawn counts that multiply past the limits.
func (l *loader) checkSpawns() {
	c := spawnCounter{loader: l, sizes: map[def.ItemID]int{}}
	for _, id := range sortedNames(l.world.Items) {
		c.size(def.ItemID(id))
	}
	for _, area := range l.world.Areas {
		total := 0
		for _, room := range area.Rooms {
			for _, spawn := range room.NPCs {
				each := 1
				if npc := l.world.NPCs[spawn.NPC]; npc != nil {
					each += len(npc.Kit)
				}
				total += spawn.Count * each
			}
			total += c.total(room.Items)
		}
		if total > maxSpawns {
			l.problems.Errorf(l.places.Of(area), "this area spawns %d NPCs and items, and the limit is 200,000", total)
		}
	}
}

type spawnCounter struct {
	*loader
	// sizes counts each container with all that is in it. One that is being counted has 0.
	sizes map[def.ItemID]int
}

func (c spawnCounter) total(spawns []def.ItemSpawn) (n int) {
	for _, spawn := range spawns {
		n += spawn.Count * c.size(spawn.Item)
	}
	return n
}

func (c spawnCounter) size(id def.ItemID) int {
	item := c.world.Items[id]
	if item == nil || item.Container == nil {
		return 1
	}
	at := c.places.OfKey(item.Container, "items")
	size, begun := c.sizes[id]
	if begun && size == 0 {
		c.problems.Errorf(at, "%s holds itself, or a container that holds it, so filling it would never end", id)
	}
	if begun {
		return size
	}
	c.sizes[id] = 0
	contents := c.total(item.Container.Items)
	if contents > maxContents {
		c.problems.Errorf(at, "%s spawns with %d items in it, and the limit is 1,000", id, contents)
		contents = 0
	}
	c.sizes[id] = 1 + contents
	return c.sizes[id]
}
