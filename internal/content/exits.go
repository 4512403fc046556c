package content

import (
	"slices"

	"cragwood/internal/model/def"
)

// nowhere marks an exit into an area that is left out. addReturnExits deletes such exits.
const nowhere def.RoomID = ":"

// passage is an exit that a builder wrote.
type passage struct {
	from, to *def.Room
	way      def.Direction
	exit     *def.Exit
}

// addReturnExits adds the opposite exit for each that is not one-way.
func (l *loader) addReturnExits() {
	var written, builtIn []passage
	for _, room := range l.world.RoomOrder {
		for way, exit := range room.Ways() {
			switch {
			case exit.To == nowhere:
				delete(room.Exits, way)
			case l.world.Rooms[exit.To] == nil:
			case l.places.files[room.Area.ID].BuiltIn:
				builtIn = append(builtIn, passage{room, l.world.Rooms[exit.To], way, exit})
			default:
				written = append(written, passage{room, l.world.Rooms[exit.To], way, exit})
			}
		}
	}
	// Built-in exits go first, so that a clash is reported in a file that the builder can change.
	passages := slices.Concat(builtIn, written)
	for _, p := range passages {
		// One side of a pair is enough to say what the other is called.
		if back := p.to.Exit(p.exit.Back); back != nil && back.To == p.from.ID && back.Back == "" {
			back.Back = p.exit.Name
		}
	}
	for _, p := range passages {
		wayBack := p.exit.WayBack(p.way)
		back := p.to.Exit(wayBack)
		switch {
		case back != nil && back.To == p.from.ID:
			l.shareDoor(p.exit, back)
		case p.exit.OneWay:
		case back == nil:
			back = reverse(p)
			l.places.origins[back] = l.places.origins[p.exit]
			if !p.to.AddExit(wayBack, back) {
				l.problems.Errorf(l.places.Of(p.exit), "there is no room for the way back, because %s has %d exits with names, which is the limit", p.to.ID, def.MaxNamedExits)
			}
		case back.To == "", leadsTo(p.to, p.from.ID):
		case l.places.files[p.from.Area.ID].BuiltIn && !l.places.files[p.to.Area.ID].BuiltIn:
			// The builder has reused the way back in their own copy of an area.
			delete(p.from.Exits, p.way)
		default:
			remedy := "choose another direction"
			if p.exit.Name != "" {
				remedy = `give it another name with "back"`
			}
			l.problems.Errorf(l.places.Of(p.exit), `there is no room for the way back, because %s from %s leads to %s (%s); %s, or add "one_way: true"`,
				wayBack, p.to.ID, back.To, l.places.Of(back), remedy)
		}
	}
}

func reverse(p passage) *def.Exit {
	back := *p.exit
	back.To, back.Hidden, back.Secret, back.Back = p.from.ID, false, false, p.exit.Name
	back.Departure, back.Arrival = "", ""
	back.Descends = back.Climb != "" && !p.exit.Descends
	return &back
}

func leadsTo(room *def.Room, id def.RoomID) bool {
	for _, exit := range room.Exits {
		if exit.To == id {
			return true
		}
	}
	return false
}

// shareDoor gives both sides of a passage the same door. A one-way exit may keep one of its own.
func (l *loader) shareDoor(exit, back *def.Exit) {
	switch {
	case exit.Door == nil:
	case back.Door != nil && *back.Door == *exit.Door:
		back.Door = exit.Door
	case exit.OneWay || back.OneWay:
	default:
		if back.Door != nil {
			l.problems.Warnf(l.places.Of(back.Door), "this door differs from its other side at %s, which is the one that counts; describe it once", l.places.Of(exit.Door))
		}
		back.Door = exit.Door
	}
}

// checkExitRefs makes sure that what triggers open and close is there.
func (l *loader) checkExitRefs(named []*def.ExitRef) {
	check := func(ref *def.ExitRef, room *def.Room) {
		if room != nil && ref.Way != "" && room.Exit(ref.Way) == nil {
			l.problems.Errorf(l.places.Of(ref), "%s has no exit %s", room.ID, ref.Way)
		}
	}
	for _, ref := range named {
		check(ref, l.world.Rooms[ref.Room])
	}
	if len(l.problems.Errors()) > 0 {
		// A room or a direction that could not be read was left at its zero value, and would be reported again here.
		return
	}
	for _, room := range l.world.RoomOrder {
		for i, trigger := range room.Triggers {
			if way := trigger.Way; way != "" && way.Named() && room.Exit(way) == nil {
				l.problems.Warnf(l.places.OfKey(&room.Triggers[i], "direction"), "%s has no exit %s, so this never runs", room.ID, way)
			}
			for _, action := range slices.Concat(trigger.Do, trigger.Else) {
				for _, ref := range []*def.ExitRef{action.Open, action.Close} {
					if ref != nil && ref.Room == "" {
						check(ref, room)
					}
				}
			}
		}
	}
}
