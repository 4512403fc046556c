package ext

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/game/npc"
)

// March has the NPC make for a room and keep to it, whether or not players are about. It fights on the way as
// its behaviour says. It stops short at a fire or a shut door, so give the order again for as long as it stands.
func (n NPC) March(to Room) {
	if n.c.Room != nil {
		npc.March(n.c, to.r)
	}
}

// Idle reports whether the character is not connected, or has neither moved nor acted for the rules' world.attention.
func (p Player) Idle() bool { return !p.c.Connected() || p.c.Inattentive() }

// Died is a player's death. Room is where it was, and they have already woken elsewhere.
type Died struct {
	Player Player
	Room   Room
}

func (Died) from(event entity.Event) []Died {
	if e, ok := event.(entity.Died); ok && e.Who.Player != nil {
		return []Died{{Player{e.Who}, Room{e.Room}}}
	}
	return nil
}
