package rooms

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Drop is one stretch of a fall.
type Drop struct {
	To      *entity.Room
	Metres  float64
	NoFloat bool
}

// DropAlong is the fall down one climb.
func DropAlong(exit *entity.Exit) Drop {
	return Drop{To: exit.To, Metres: exit.Def.Height, NoFloat: exit.Def.NoFloat}
}

// DropFrom is where whatever falls from a room goes first: down its climb, else
// to its fall_to, else down any climb that descends.
func DropFrom(room *entity.Room) (Drop, bool) {
	if down := room.Exits[def.Down]; down != nil {
		return DropAlong(down), true
	}
	if landing := room.World.Room(room.Def.FallTo); landing != nil {
		drop := Drop{To: landing, Metres: room.Def.FallHeight}
		for exit := range room.Ways() {
			drop.NoFloat = drop.NoFloat || exit.Def.NoFloat
			if room.Def.FallHeight == 0 {
				drop.Metres = max(drop.Metres, exit.Def.Height)
			}
		}
		return drop, true
	}
	for exit := range room.Ways() {
		if exit.IsClimb() && exit.Descends() {
			return DropAlong(exit), true
		}
	}
	return Drop{}, false
}

// Plunge follows a first drop on down to footing, and returns every stretch. Climbs that loop end it.
func Plunge(first Drop) []Drop {
	drops := []Drop{first}
	for at := first.To; at.Def.Cling; {
		next, ok := DropFrom(at)
		if !ok || slices.ContainsFunc(drops, func(d Drop) bool { return d.To == next.To }) {
			break
		}
		drops, at = append(drops, next), next.To
	}
	return drops
}

// Floor is the room where things let go of in room come to rest.
func Floor(room *entity.Room) *entity.Room {
	if !room.Def.Cling {
		return room
	}
	first, ok := DropFrom(room)
	if !ok {
		return room
	}
	drops := Plunge(first)
	return drops[len(drops)-1].To
}

// Litter leaves a minted item on the ground of a room, or below it, for a while.
func Litter(it *entity.Item, room *entity.Room, lasts def.Ticks) {
	floor := Floor(room)
	it.MoveTo(entity.FloorOf(floor))
	it.ExpireIn(lasts)
	if floor != room {
		Show(floor, text.Capitalise(it.Name())+" falls from above.")
	}
}

// Expire ends an item on the ground. Loot in it that somebody won goes to their locker, unless it must be carried out.
func Expire(it *entity.Item) {
	w, where := it.World, it.Outermost().At().Room
	for _, inside := range slices.Clone(it.Contents) {
		switch winner := w.Creature(entity.ID(inside.Claim())); {
		case winner == nil || inside.Coin() > 0:
		case where.CarriesOut():
			Litter(inside, where, w.Rules.Loot.Litter)
			winner.Tellf("%s, which you left in %s, is now anyone's. Nothing goes from there to your locker.", text.Capitalise(inside.Name()), Title(winner, where))
		default:
			winner.SendToLocker(inside, text.Capitalise(inside.Name())+", which you won, has gone to your locker at the bank.")
		}
	}
	room := it.At().Room
	if room != nil && !it.IsTrap() {
		Show(room, text.Faint.Paint(text.Capitalise(it.The())+" "+it.World.Rules.Lines.Decays))
	}
	it.Destroy("left lying in " + string(where.ID))
}

// Above is the metres that something would fall from one room to reach another, or 0 if it would not.
func Above(from, to *entity.Room) (metres float64) {
	first, falls := DropFrom(from)
	if !falls || from == to {
		return 0
	}
	for _, drop := range Plunge(first) {
		metres += drop.Metres
		if drop.To == to {
			return metres
		}
	}
	return 0
}
