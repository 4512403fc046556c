package ext

import (
	"math/rand/v2"
	"time"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
)

// Game is the whole game.
type Game struct{ w *entity.World }

// Now is the date and time, as of the latest tick.
func (g Game) Now() time.Time { return g.w.Wall }

// Dice is the game's own source of luck, which a seed repeats and a copyover keeps.
func (g Game) Dice() *rand.Rand { return g.w.Dice.Rand }

// Money writes a sum in the game's currency: "3 coins".
func (g Game) Money(coin int) string { return g.w.Money(coin) }

// Players lists those who are in the world, in order of arrival. Invisible staff are left out.
func (g Game) Players() (players []Player) {
	for _, c := range g.w.Online {
		if !c.Player.Wizinvis() {
			players = append(players, Player{c})
		}
	}
	return players
}

// Room is one place. Two are equal if they are the same place.
type Room struct{ r *entity.Room }

// ID is the room's in the area files: "haven:square".
func (r Room) ID() RoomID { return r.r.ID }

// Name is the room's title.
func (r Room) Name() string { return r.r.Def.Name }

// HasBoard reports whether the room has the notice board.
func (r Room) HasBoard() bool { return r.r.Def.Board }

// NPC is a creature that is no player's.
type NPC struct{ c *entity.Creature }

// ID is that of its kind in the area files: "wood:wolf".
func (n NPC) ID() NPCID { return n.c.NPC.ID }

// Name is as it reads in a sentence: "a grey wolf".
func (n NPC) Name() string { return n.c.Name }

// Item is one thing.
type Item struct{ it *entity.Item }

// ID is that of its kind in the area files: "gear:rope".
func (i Item) ID() ItemID { return i.it.Def.ID }

// Name is as it reads in a sentence: "a coil of rope".
func (i Item) Name() string { return i.it.Name() }

// Destroy ends the item, and its history says why. Whatever was in it stays with its holder.
func (i Item) Destroy(why string) {
	if holder := i.it.Holder(); holder != nil {
		gear.Surrender(holder, i.it, why)
	} else if i.it.At().Vault() != "" {
		i.it.Destroy(why)
	}
}
