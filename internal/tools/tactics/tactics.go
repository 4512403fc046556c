// Package tactics is what simulated players type in a fight. It reads the game, and changes nothing.
package tactics

import (
	"fmt"
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/rooms"
)

// Move is one habit in a fight. It reports whether it applies now, and so overrules the moves
// after it. Its line is empty when it applies and is already under way.
type Move func(me, foe *entity.Creature) (line string, applies bool)

// Plan is moves, in order of priority.
type Plan []Move

// Next is what to type now, or "".
func (p Plan) Next(me, foe *entity.Creature) string {
	if line, applies := p.next(me, foe); applies {
		return line
	}
	return ""
}

// next is the plan as one move.
func (p Plan) next(me, foe *entity.Creature) (string, bool) {
	for _, move := range p {
		if line, applies := move(me, foe); applies {
			return line, true
		}
	}
	return "", false
}

// Name is what picks other out from among its namesakes: "2.wolf". It is empty if me cannot see other.
func Name(me, other *entity.Creature) string {
	seen := rooms.Visible(me, me.Room)
	if other.Room != me.Room {
		for _, line := range rooms.Sight(me.Room) {
			seen = append(seen, rooms.Visible(me, line.Room)...)
		}
	}
	word := other.Keywords()[0]
	place := slices.Index(interp.Pick(interp.ParseSelector("all."+word), seen, interp.Selector.FitCreature), other)
	if place < 0 {
		return ""
	}
	return fmt.Sprint(place+1, ".", word)
}

// Due reports whether it is time to type an action that waits for recovery. That is the last moment, since it cannot be taken back.
func Due(me *entity.Creature) bool { return len(me.Player.Queue) == 0 && me.ReadyAt <= me.World.Now+1 }

// act is a move that waits for recovery, and is aimed at the foe.
func act(me *entity.Creature, command string, foe *entity.Creature) (line string, applies bool) {
	switch {
	case !Due(me):
		return "", true
	case me.Foe() == foe:
		return command, true
	}
	name := Name(me, foe)
	if name == "" {
		return "", true
	}
	return command + " " + name, true
}

// keepUp is act for a stance, which is taken once.
func keepUp(me *entity.Creature, stance entity.Stance, command string, foe *entity.Creature) (line string, applies bool) {
	if me.Fight.Foe == foe.ID && me.Fight.Stance == stance {
		return "", true
	}
	return act(me, command, foe)
}
