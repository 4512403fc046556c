// Package randomplay tests the whole game by playing it at random, and checking
// after every step what must always be true.
package randomplay

import (
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
	"cragwood/persistence"
)

// Moves is the usual length of a game.
const Moves = 800

// Options describe one game.
type Options struct {
	// Worlds has the world to start in, and then any others that a reload may change it to.
	Worlds     []*def.Content
	Extensions *plugin.Set
	Seed       uint64
	Moves      int
	// FavouredVerbs, which are an owner's, are typed, and FavouredRooms visited, far more than their share.
	// Every world must have those rooms.
	FavouredVerbs []string
	FavouredRooms []def.RoomID
	// Dealings is how many moves in a thousand are given to the market, crafts, clans and duels, beyond their usual ten.
	Dealings int
	// Database, if it is not nil, is written to as well, and must give back what it was given.
	Database *persistence.Store
}

// Play plays a game up to its first fault. It counts the events of each type and the deeds of each kind, which shows how much the game reached.
func Play(o Options) (events map[string]int, err error) {
	tr := newTroop(o)
	err = tr.game.try(func() {
		tr.game.start(o.Worlds[0])
		for range o.Moves {
			tr.move()
		}
		tr.calmDown()
	})
	return tr.game.facts, err
}
