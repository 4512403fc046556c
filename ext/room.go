package ext

import (
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/view/minimap"
	"cragwood/rooms"
)

// Room is one place. Two are equal if they are the same place.
type Room struct{ r *entity.Room }

// Room finds a room by its id.
func (g Game) Room(id RoomID) (room Room, found bool) {
	r := g.w.Room(id)
	return Room{r}, r != nil
}

// ID is the room's in the area files: "haven:square".
func (r Room) ID() RoomID { return r.r.ID }

// Name is the room's title.
func (r Room) Name() string { return r.r.Def.Name }

// Area is the id of the room's area.
func (r Room) Area() AreaID { return r.r.Def.Area.ID }

// AreaName is what players call the room's area.
func (r Room) AreaName() string { return r.r.Def.Area.Name }

// Haven reports whether no harm can be done in the room.
func (r Room) Haven() bool { return r.r.Def.Haven }

// HasBoard reports whether the room has the notice board.
func (r Room) HasBoard() bool { return r.r.Def.Board }

// HasBank reports whether coin can be banked in the room.
func (r Room) HasBank() bool { return r.r.Def.Bank }

// Players lists those who are in the room, whether or not they can be seen. Invisible staff are left out.
func (r Room) Players() (players []Player) {
	for _, c := range r.r.Creatures {
		if c.Player != nil && !c.Player.Wizinvis() {
			players = append(players, Player{c})
		}
	}
	return players
}

// Tell shows a line to all who can see in the room.
func (r Room) Tell(line string) { rooms.Show(r.r, text.Capitalise(strings.TrimSpace(line))) }

// WayTo gives what the player could type to reach a room, as `where` would: "3e;n;climb up". It is
// empty if they are there, or if every way is locked, hidden or too dark for them.
func (p Player) WayTo(room Room) string {
	if p.c.Room == nil {
		return ""
	}
	return minimap.Commands(minimap.Survey(p.c).Route(room.r))
}
