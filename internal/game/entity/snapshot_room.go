package entity

import (
	"cmp"
	"slices"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

type roomSnapshot struct {
	Ground Ground                `json:"ground,omitzero"`
	Exits  map[def.Way]ExitState `json:"exits,omitempty"`
	Spawns []spawnSnapshot       `json:"spawns,omitempty"`
}

// spawnSnapshot is a spawn that waits until a tick, or else the item that it has placed.
type spawnSnapshot struct {
	What  string    `json:"what"`
	Index int       `json:"index,omitempty"`
	Until def.Ticks `json:"until,omitempty"`
	// Position is how many items come before it where it lies.
	Position int  `json:"position,omitempty"`
	Closed   bool `json:"closed,omitempty"`
	Locked   bool `json:"locked,omitempty"`
}

func (r *Room) snapshot() roomSnapshot {
	state := roomSnapshot{Ground: r.Ground}
	for exit := range r.Ways() {
		if exit.ResetsAt == 0 {
			continue
		}
		if state.Exits == nil {
			state.Exits = map[def.Way]ExitState{}
		}
		state.Exits[exit.Def.Way(exit.Way)] = exit.ExitState
	}
	for _, s := range r.Spawns {
		spawn := spawnSnapshot{What: s.Key.What, Index: s.Key.Index, Until: r.World.taken[s.Key]}
		if it := s.placedItem; it != nil {
			spawn.Position, spawn.Closed, spawn.Locked = slices.Index(*it.at.list(), it), it.state.Closed, it.state.Locked
		}
		if s.placedItem != nil || spawn.Until != 0 {
			state.Spawns = append(state.Spawns, spawn)
		}
	}
	slices.SortStableFunc(state.Spawns, func(a, b spawnSnapshot) int { return cmp.Compare(a.Position, b.Position) })
	return state
}

// spawn finds the spawn that a snapshot is of, or nil if the room's definition has lost it.
func (r *Room) spawn(s spawnSnapshot) *Spawn {
	key, _ := record.Follow(r.World.Defs.Renames, record.SpawnKey{Room: r.ID, What: s.What, Index: s.Index})
	if i := slices.IndexFunc(r.Spawns, func(spawn *Spawn) bool { return spawn.Key == key }); i >= 0 {
		return r.Spawns[i]
	}
	return nil
}

// resumeWaits comes before the room is populated. The timers for these waits are in the snapshot already.
func (r *Room) resumeWaits(spawns []spawnSnapshot) {
	for _, s := range spawns {
		if spawn := r.spawn(s); spawn != nil && s.Until != 0 {
			r.World.taken[spawn.Key], spawn.timerAt = s.Until, s.Until
		}
	}
}

func (r *Room) resume(s roomSnapshot) {
	r.Ground = s.Ground
	r.extinguishIfHaven()
	for way, state := range s.Exits {
		if exit := r.Find(way); exit != nil && (exit.Def.Door != nil || !state.Closed) {
			exit.ExitState = state
		}
	}
	r.resumeItems(s.Spawns)
}

// resumeItems leaves lids as they were, and the floor in its old order, so that "2.rope" is the same rope.
func (r *Room) resumeItems(spawns []spawnSnapshot) {
	things := make([]*Item, len(spawns))
	for i, s := range spawns {
		if spawn := r.spawn(s); spawn != nil && spawn.placedItem != nil {
			things[i] = spawn.placedItem
			*spawn.placedItem.at.list() = without(*spawn.placedItem.at.list(), spawn.placedItem)
		}
	}
	for i, it := range things {
		if it == nil {
			continue
		}
		list := it.at.list()
		*list = slices.Insert(*list, min(spawns[i].Position, len(*list)), it)
		if box := it.Def.Container; box != nil {
			it.state.Closed, it.state.Locked = spawns[i].Closed, spawns[i].Locked && box.Key != ""
		}
	}
}
