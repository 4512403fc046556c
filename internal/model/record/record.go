// Package record holds the rows that are saved. The game hands them over as
// values that it never touches again, so the writer needs no locks. Every row
// is absolute: writing it twice is the same as writing it once.
package record

import (
	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
)

// Write is a row to put in the database, or the removal of one.
type Write interface{ isWrite() }

// MayLag reports whether players can be told things before w is committed.
func MayLag(w Write) bool {
	switch w.(type) {
	case Vitals, Counters:
		return true
	default:
		return false
	}
}

// Saved is rows that have been read: what a game starts from, or one character. Each list is in the order of its key.
type Saved struct {
	Counters   Counters
	Characters []Character
	Profiles   []Profile
	Vitals     []Vitals
	Items      []Item
	Spawns     []Spawn
	Flags      []Flag
	Tables     []Row
	Bans       []Ban
	Rooms      []RoomNumber
}

// Counters are the numbers that only ever grow. They go with every step that writes.
type Counters struct {
	Now           def.Ticks
	LastCharacter CharacterID
	LastSerial    Serial
	LastRow       RowID
}

// SpawnKey names one NPC or item that a room's definition places.
type SpawnKey struct {
	Room def.RoomID
	// What is "npc ID" or "item ID", with " in ID" for a container's stock.
	What  string
	Index int
}

// Spawn marks a spawn as killed or taken until a moment in game time.
type Spawn struct {
	SpawnKey
	Until def.Ticks
}

// Flag is one of the flags that everyone shares. A value of 0 removes the row.
type Flag struct {
	ID    def.FlagID
	Value formula.Value
}

// Flags holds the flags of one character, NPC or item. None of them is 0.
type Flags map[def.FlagID]formula.Value

// With is a copy of f in which one flag has a new value.
func (f Flags) With(id def.FlagID, value formula.Value) Flags {
	changed := Flags{id: value}
	for other, kept := range f {
		if other != id {
			changed[other] = kept
		}
	}
	if !value.True() {
		delete(changed, id)
	}
	if len(changed) == 0 {
		return nil
	}
	return changed
}

// RoomNumber is what clients' mappers know a room by. It is never changed or given to another.
type RoomNumber struct {
	Number int
	Room   def.RoomID
}

func (RoomNumber) isWrite() {}
func (Counters) isWrite()   {}
func (Spawn) isWrite()      {}
func (Flag) isWrite()       {}
