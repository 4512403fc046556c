package entity

import "cragwood/internal/model/def"

// Sketch is as much of a world as extensions need in order to read their keys, and costs nothing for the rest. It cannot be played.
func Sketch(defs *def.Content) *World {
	w := &World{Defs: defs, Rules: defs.Rules, areas: map[def.AreaID]*Area{}, rooms: map[def.RoomID]*Room{}}
	for _, d := range defs.ExtendedRooms {
		room := w.roomOrPlaceholder(d.ID)
		room.Def, room.Gone = d, false
	}
	return w
}
