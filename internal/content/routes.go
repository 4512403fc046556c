package content

import "cragwood/internal/model/def"

// checkRoutes sees that climbs lead from the foot of each route to its summit.
func (l *loader) checkRoutes() {
	for _, foot := range l.world.RoomOrder {
		if foot.Route == nil || l.world.Rooms[foot.Route.To] == nil {
			continue
		}
		if foot.Route.To == foot.ID || !l.climbsLead(foot, foot.Route.To) {
			l.problems.Errorf(l.places.OfKey(foot, "route"), "a route is climbs all the way, and none lead from here to %s", foot.Route.To)
		}
	}
}

func (l *loader) climbsLead(from *def.Room, to def.RoomID) bool {
	seen := map[def.RoomID]bool{from.ID: true}
	for queue := []*def.Room{from}; len(queue) > 0 && !seen[to]; queue = queue[1:] {
		for _, exit := range queue[0].Exits {
			if next := l.world.Rooms[exit.To]; next != nil && exit.Climb != "" && !seen[exit.To] {
				seen[exit.To], queue = true, append(queue, next)
			}
		}
	}
	return seen[to]
}
