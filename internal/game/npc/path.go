package npc

import (
	"cragwood/climbing"
	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// maxExplored bounds the cost of one search, however open the country.
const maxExplored = 400

// routes maps each room that a search reached to the first exit on the way there.
type routes map[*entity.Room]*entity.Exit

func (r routes) has(room *entity.Room) bool {
	_, ok := r[room]
	return ok
}

func (r routes) firstStep(goal *entity.Room) *entity.Exit { return r[goal] }

// explore finds the shortest ways that c could take from a room, up to depth steps.
func explore(c *entity.Creature, from *entity.Room, depth int) routes {
	found := routes{from: nil}
	frontier := []*entity.Room{from}
	for ; depth > 0 && len(frontier) > 0 && len(found) < maxExplored; depth-- {
		var next []*entity.Room
		for _, room := range frontier {
			for exit := range room.Ways() {
				if found.has(exit.To) || !passable(c, exit) {
					continue
				}
				found[exit.To] = found[room]
				if room == from {
					found[exit.To] = exit
				}
				next = append(next, exit.To)
			}
		}
		frontier = next
	}
	return found
}

// nearHome is the rooms within some steps of c's home.
func nearHome(c *entity.Creature, depth int) routes {
	home := post(c)
	if home == nil {
		home = c.Room
	}
	return explore(c, home, depth)
}

// passable reports whether c would take an exit. It opens no doors, enters no
// fire, and climbs only what it has a skill for and a fair chance at.
func passable(c *entity.Creature, exit *entity.Exit) bool {
	const fairChance = 25
	if !exit.Open() || exit.To.Area != exit.From.Area && !c.Reaches(exit.To) || exit.To.Burning() || exit.To.Def.Haven && !c.Is(def.Peaceful) && !c.IsPet() || c.BarredAsNPC(exit.To) {
		return false
	}
	if !exit.IsClimb() {
		return true
	}
	chance, cost := climbing.Odds(c, exit)
	return c.Skill(exit.Def.Climb.Skill()) > 0 && chance >= fairChance && cost <= c.MaxGP()
}

// step takes c through an exit, or rests until it could. It reports false if c cannot go.
func step(c *entity.Creature, exit *entity.Exit) bool {
	if !exit.IsClimb() {
		return combat.Walk(c, exit.Way) == nil
	}
	if c.Held() != "" {
		c.Hold("")
	}
	if _, cost := climbing.Odds(c, exit); c.GP() < cost {
		return true
	}
	return climbing.Climb(c, exit.Way) == nil
}
