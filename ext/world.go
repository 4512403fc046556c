package ext

import (
	"math/rand/v2"
	"time"

	"cragwood/internal/game/entity"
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

// Player finds a character who is in the world.
func (g Game) Player(id PlayerID) (player Player, present bool) {
	c := g.w.Creature(entity.ID(id))
	return Player{c}, id > 0 && c != nil && c.Room != nil
}

// Announce tells a line to everyone in the game.
func (g Game) Announce(line string) {
	for _, c := range g.w.Online {
		c.Tell(line)
	}
}
