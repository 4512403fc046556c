package tactics

import (
	"cragwood/combat"
	"cragwood/internal/game/entity"
)

// Approach goes to the foe, by paths and climbs, unless something is about to land there.
func Approach(me, foe *entity.Creature) (string, bool) { return GoTo(me, foe.Room) }

// GoTo is a move toward a room, which waits at the edge of a fire or of ground that a monster has marked.
func GoTo(me *entity.Creature, goal *entity.Room) (string, bool) {
	exit := firstStep(me.Room, goal)
	switch {
	case exit == nil || exit.To.Burning() || exit.To.Threatened():
		return "", false
	case exit.IsClimb() && Due(me):
		return ClimbLine(me, exit.Way), true
	case exit.IsClimb() && me.Held() != "":
		return "stow", true
	case Due(me):
		return exit.Way.String(), true
	default:
		return "", true
	}
}

// Wary is Approach for one who has read the warnings: it keeps out of a room that something is aimed at, and out of a charger's.
func Wary(me, foe *entity.Creature) (string, bool) {
	if combat.Pending(foe) != nil && foe.Windup.Room != "" {
		return "", false
	}
	return Approach(me, foe)
}

// firstStep begins the shortest way from one room to another nearby. It is nil if there is none, or no need of one.
func firstStep(from, goal *entity.Room) *entity.Exit {
	const mostRooms = 100
	first := map[*entity.Room]*entity.Exit{from: nil}
	for queue := []*entity.Room{from}; len(queue) > 0 && queue[0] != goal && len(first) < mostRooms; queue = queue[1:] {
		for exit := range queue[0].Sides() {
			if _, seen := first[exit.To]; seen || !exit.Open() || exit.To.Def.Haven {
				continue
			}
			first[exit.To], queue = first[queue[0]], append(queue, exit.To)
			if queue[0] == from {
				first[exit.To] = exit
			}
		}
	}
	return first[goal]
}
