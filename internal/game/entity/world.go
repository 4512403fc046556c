// Package entity holds the state of a running game: rooms, creatures, items and
// timers. It keeps that state consistent and notes what must be saved; the
// rules that change it are in the packages above. Only the game goroutine may
// touch any of it.
package entity

import (
	"cmp"
	"iter"
	"maps"
	"reflect"
	"time"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// World is the whole game.
type World struct {
	// Name is the game's.
	Name  string
	Defs  *def.Content
	Rules *def.Rules
	Now   def.Ticks
	// Wall is the time of the latest tick. It dates things, and decides nothing in play.
	Wall time.Time
	// Dice decides outcomes. Flavour only picks wordings, so that adding one changes no outcome.
	Dice, Flavour *dice.Source
	Hooks         Hooks
	Scripting     Scripting

	// Online is the characters in the world, link-dead ones too, in order of arrival.
	Online []*Creature
	Bans   []record.Ban

	builtIn    map[def.ItemID]*def.Item
	areas      map[def.AreaID]*Area
	rooms      map[def.RoomID]*Room
	creatures  map[ID]*Creature
	characters map[string]*Creature // the residents, by lower-case name
	// absent is the residents who are not in the world. claimed is the items that name a character as their winner or setter.
	absent     map[*Creature]bool
	claimed    map[*Item]bool
	asking     asking
	population map[def.NPCID]int
	items      map[record.Serial]*Item
	flags      map[def.FlagID]formula.Value
	numbers    map[def.RoomID]int
	taken      map[record.SpawnKey]def.Ticks
	counters   record.Counters
	lastOrder  int64
	tables     Tables
	run        States
	// savable is the types that Decode has checked.
	savable map[reflect.Type]bool

	timers        map[def.Ticks][]Timer
	heartbeat     []*Creature
	events        []Event
	runningEvents bool
	budgetSpent   map[ID]int
	journal       journal
	meter         meter

	// These are kept for reuse, so that a tick leaves little garbage.
	spareTimers    [][]Timer
	spareHeartbeat []*Creature
	spareText      [][]byte
}

// Room finds a room that the definitions have now.
func (w *World) Room(id def.RoomID) *Room {
	if room := w.rooms[id]; room != nil && !room.Gone {
		return room
	}
	return nil
}

// Number is a small number that is the room's for ever, as clients' mappers need. It is given out when first asked for.
func (r *Room) Number() int {
	w := r.World
	if w.numbers[r.ID] == 0 {
		next := len(w.numbers) + 1
		w.numbers[r.ID] = next
		w.Write(record.RoomNumber{Number: next, Room: r.ID})
	}
	return w.numbers[r.ID]
}

// Haven is where characters go when there is no other room for them.
func (w *World) Haven() *Room { return w.rooms[w.Rules.World.Haven] }

// RoomOrHaven finds a room, and gives the haven for one that is gone or was never named.
func (w *World) RoomOrHaven(id def.RoomID) *Room { return cmp.Or(w.Room(id), w.Haven()) }

// Creature finds a living NPC or a resident character. It is nil for the zero ID.
func (w *World) Creature(id ID) *Creature { return w.creatures[id] }

// Item finds a minted item that is in memory.
func (w *World) Item(serial record.Serial) *Item { return w.items[serial] }

// Flag reads one of the flags that everyone shares.
func (w *World) Flag(id def.FlagID) formula.Value { return w.flags[id] }

// Flags yields them all, in no order.
func (w *World) Flags() iter.Seq2[def.FlagID, formula.Value] { return maps.All(w.flags) }

// SetFlag changes and saves one of the flags that everyone shares.
func (w *World) SetFlag(id def.FlagID, value formula.Value) {
	if w.flags[id] == value {
		return
	}
	w.flags[id] = value
	if !value.True() {
		delete(w.flags, id)
	}
	w.Write(record.Flag{ID: id, Value: value})
}

const (
	started = RunState[time.Time]("started")
	lastNPC = RunState[ID]("last_npc")
)

// Started is when the game began to run. A copyover does not change it.
func (w *World) Started() time.Time { return *started.Of(w) }
