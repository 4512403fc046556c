package ext

import (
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
		set.Hooks = append(set.Hooks, func(event entity.Event) {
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
}

func (Killed) from(event entity.Event) (kills []Killed) {
	if e, ok := event.(entity.Died); ok && e.Who.NPC != nil {
		for _, killer := range e.Killers {
			kills = append(kills, Killed{Player{killer}, NPC{e.Who}})
		}
	}
	return kills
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
