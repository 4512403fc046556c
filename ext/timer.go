package ext

import (
	"encoding/json"
	"fmt"
	"reflect"
	"time"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Timer names a timer that carries a T. O is whom it is for, Player or Game, and each has at most one of that name:
//
//	const bite = ext.Timer[ext.Player, Cast]("fishing.bite")
//
// It passes through a copyover. A restart ends it, and a player's ends when they leave the game.
type Timer[O Owner, T any] string

// Set starts the timer, in place of any that was running. Game time moves in ticks of a tenth of a second.
func (t Timer[O, T]) Set(owner O, after time.Duration, value T) {
	w, c := owner.parts()
	timer := entity.Timer{Kind: entity.ExtensionTimer, Name: string(t)}
	if c != nil {
		if c.Room == nil {
			return
		}
		timer.Creature = c.ID
	}
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("the timer %q cannot carry its value: %v", t, err))
	}
	at := w.Now + max(def.TicksOf(after), 1)
	plugin.Deadlines(w, c)[string(t)] = plugin.Deadline{At: at, Data: data}
	w.Schedule(at, timer)
}

// Running reports whether the timer is set, and gives a copy of what it carries.
func (t Timer[O, T]) Running(owner O) (value T, running bool) {
	w, c := owner.parts()
	deadline, running := plugin.Deadlines(w, c)[string(t)]
	return *entity.Decode[T](w, string(t), string(deadline.Data)), running
}

// Stop ends the timer, if it is running.
func (t Timer[O, T]) Stop(owner O) { delete(plugin.Deadlines(owner.parts()), string(t)) }

// Handle makes the hook that is called when the timer is due.
func (t Timer[O, T]) Handle(due func(O, T)) Hook {
	handler := func(w *entity.World, c *entity.Creature, data string) {
		var owner Owner = Game{w}
		if c != nil {
			owner = Player{c}
		}
		due(owner.(O), *entity.Decode[T](w, string(t), data))
	}
	return hook(func(set *plugin.Set) error {
		if set.Timers[string(t)] != nil {
			return fmt.Errorf("the timer %q has two hooks", t)
		}
		set.Timers[string(t)] = handler
		return record.CheckJSON(reflect.TypeFor[T]())
	})
}
