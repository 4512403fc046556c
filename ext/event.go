package ext

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/plugin"
)

// Hook is something that the engine calls. On and Timer.Handle make them.
type Hook interface{ addTo(*plugin.Set) error }

type hook func(*plugin.Set) error

func (h hook) addTo(set *plugin.Set) error { return h(set) }

// Event is something that has happened. Its hooks run in the same step, once the action that caused it is over.
type Event[E any] interface {
	// from gives the events of this type that one of the engine's amounts to.
	from(entity.Event) []E
}

// On makes the hook that is called for each event of one type:
//
//	ext.On(func(e ext.LoggedIn) { e.Player.Tell("The fish are biting.") })
func On[E Event[E]](react func(E)) Hook {
	return hook(func(set *plugin.Set) error {
		set.Hooks = append(set.Hooks, func(_ *entity.World, event entity.Event) {
			var kind E
			for _, e := range kind.from(event) {
				react(e)
			}
		})
		return nil
	})
}

// Started comes first in every run of the program: after a start, a copyover or a recovery. It is the place to set the game's timers.
type Started struct{ Game Game }

func (Started) from(event entity.Event) []Started {
	if e, ok := event.(entity.Started); ok {
		return []Started{{Game{e.World}}}
	}
	return nil
}

// Reloaded follows a reload of the areas and rules, which may have turned the extension on.
type Reloaded struct{ Game Game }

func (Reloaded) from(event entity.Event) []Reloaded {
	if e, ok := event.(entity.Reloaded); ok {
		return []Reloaded{{Game{e.World}}}
	}
	return nil
}

// LoggedIn is a player who has just connected.
type LoggedIn struct{ Player Player }

func (LoggedIn) from(event entity.Event) []LoggedIn {
	if e, ok := event.(entity.LoggedIn); ok {
		return []LoggedIn{{Player{e.Who}}}
	}
	return nil
}

// Entered is a player who has come into a room, in any way.
type Entered struct {
	Player Player
	Room   Room
}

func (Entered) from(event entity.Event) []Entered {
	if e, ok := event.(entity.Entered); ok && e.Who.Player != nil {
		return []Entered{{Player{e.Who}, Room{e.Room}}}
	}
	return nil
}

// Killed is an NPC's death. It comes once for each player who has credit for it.
type Killed struct {
	Player Player
	NPC    NPC
	// Room is where it died.
	Room Room
	// Earned is whether the player had a real part in it, as a quest's kill needs. Share is their part of the damage, from 0 to 1.
	Earned bool
	Share  float64
}

func (Killed) from(event entity.Event) (kills []Killed) {
	if e, ok := event.(entity.Died); ok && e.Who.NPC != nil {
		for i, killer := range e.Killers {
			kills = append(kills, Killed{
				Player: Player{killer}, NPC: NPC{e.Who}, Room: Room{e.Room}, Earned: slices.Contains(e.Earners, killer), Share: e.Shares[i],
			})
		}
	}
	return kills
}

// Slain is an NPC's death as a whole, with each player's part in it. It comes only if some player has one.
type Slain struct {
	NPC   NPC
	Parts []Killed
}

func (Slain) from(event entity.Event) []Slain {
	if parts := (Killed{}).from(event); len(parts) > 0 {
		return []Slain{{parts[0].NPC, parts}}
	}
	return nil
}

// Ignited is a room that a player's fire has been lit in, or has spread to. The player may be anywhere, or absent.
type Ignited struct {
	Player Player
	Room   Room
}

func (Ignited) from(event entity.Event) []Ignited {
	if e, ok := event.(entity.Endangered); ok && e.Room.Burning() {
		if maker := e.Room.World.Creature(e.Room.Maker); maker != nil && maker.Player != nil {
			return []Ignited{{Player{maker}, Room{e.Room}}}
		}
	}
	return nil
}

// Missed is what the staff did to a player who was not connected: "you were slain in the square."
type Missed struct {
	Player Player
	News   string
}

func (Missed) from(event entity.Event) []Missed {
	if e, ok := event.(entity.Missed); ok {
		return []Missed{{Player{e.Who}, e.News}}
	}
	return nil
}

// Did is a deed: one that an extension has told of with [Player.Did], or one that a quest's step can ask for, such as "climb".
// It is how extensions that know nothing of each other work together.
type Did struct {
	Player Player
	Deed   string
}

func (Did) from(event entity.Event) []Did {
	if e, ok := event.(entity.Did); ok {
		return []Did{{Player{e.Who}, string(e.Deed)}}
	}
	return nil
}
