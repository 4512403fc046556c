package entity

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"cragwood/internal/def"
	"cragwood/internal/record"
)

// snapshotVersion changes when a field changes its meaning. Adding one needs no change.
const snapshotVersion = 1

// snapshot is all that a running world has and the database does not.
type snapshot struct {
	Version   int                         `json:"version"`
	Now       def.Ticks                   `json:"now"`
	Dice      []byte                      `json:"dice"`
	Flavour   []byte                      `json:"flavour"`
	Fleeting  Fleeting                    `json:"fleeting"`
	Timers    map[def.Ticks][]Timer       `json:"timers"`
	Creatures []creatureSnapshot          `json:"creatures"`
	Online    []ID                        `json:"online"`
	Stirred   []ID                        `json:"stirred"`
	Rooms     map[def.RoomID]roomSnapshot `json:"rooms"`
}

type creatureSnapshot struct {
	ID      ID         `json:"id"`
	NPC     def.NPCID  `json:"npc,omitempty"`
	Room    def.RoomID `json:"room"`
	Body    Body       `json:"body"`
	Mind    Mind       `json:"mind,omitzero"`
	Session Session    `json:"session,omitzero"`
}

type roomSnapshot struct {
	Ground Ground                      `json:"ground,omitzero"`
	Exits  map[def.Direction]ExitState `json:"exits,omitempty"`
}

// Snapshot writes out fights, timers, links and luck. Take it between steps, after SaveAll.
func (w *World) Snapshot() ([]byte, error) {
	s := snapshot{
		Version: snapshotVersion, Now: w.Now, Fleeting: w.Fleeting, Timers: w.timers,
		Online: ids(w.Online), Stirred: ids(w.stirred), Rooms: map[def.RoomID]roomSnapshot{},
	}
	var diceErr, flavourErr error
	s.Dice, diceErr = w.Dice.MarshalBinary()
	s.Flavour, flavourErr = w.Flavour.MarshalBinary()
	if err := errors.Join(diceErr, flavourErr); err != nil {
		return nil, fmt.Errorf("writing out the dice: %w", err)
	}
	for _, d := range w.Defs.RoomOrder {
		room := w.rooms[d.ID]
		if state := room.snapshot(); state.Ground != (Ground{}) || len(state.Exits) > 0 {
			s.Rooms[room.ID] = state
		}
		for _, c := range room.Creatures {
			s.Creatures = append(s.Creatures, c.snapshot())
		}
	}
	return json.Marshal(s)
}

func ids(creatures []*Creature) []ID {
	list := make([]ID, len(creatures))
	for i, c := range creatures {
		list[i] = c.ID
	}
	return list
}

func (r *Room) snapshot() roomSnapshot {
	state := roomSnapshot{Ground: r.Ground}
	for exit := range r.Ways() {
		if exit.ResetsAt == 0 {
			continue
		}
		if state.Exits == nil {
			state.Exits = map[def.Direction]ExitState{}
		}
		state.Exits[exit.Way] = exit.ExitState
	}
	return state
}

func (c *Creature) snapshot() creatureSnapshot {
	s := creatureSnapshot{ID: c.ID, Room: c.Room.ID, Body: c.Body, Mind: c.Mind}
	if c.NPC != nil {
		s.NPC = c.NPC.ID
	} else {
		s.Session = c.Player.Session
	}
	return s
}

// ResumeWorld carries on from a snapshot and the database that was saved with
// it. The definitions may have changed in between.
func ResumeWorld(defs *def.World, saved record.Saved, data []byte, wall time.Time) (*World, error) {
	var s snapshot
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, fmt.Errorf("reading the game's state: %w", err)
	}
	if s.Version != snapshotVersion {
		return nil, fmt.Errorf("the game's state has version %d, and this release reads version %d", s.Version, snapshotVersion)
	}
	saved.Counters.Now = s.Now
	w := newEmptyWorld(defs, saved, 0, wall)
	if err := errors.Join(w.Dice.UnmarshalBinary(s.Dice), w.Flavour.UnmarshalBinary(s.Flavour)); err != nil {
		return nil, fmt.Errorf("reading the dice: %w", err)
	}
	w.Fleeting = s.Fleeting
	maps.Copy(w.timers, s.Timers)
	// NPCs come first, so that their spawns are not filled a second time.
	for _, cs := range s.Creatures {
		w.resumeNPC(cs)
	}
	w.fill(saved)
	for _, cs := range s.Creatures {
		if c := w.creatures[cs.ID]; c != nil {
			c.resume(cs)
		}
	}
	w.Online = w.present(s.Online)
	for _, c := range w.stirred {
		c.stirred = false
	}
	w.stirred = nil
	for _, c := range slices.Concat(w.present(s.Stirred), w.Online) {
		c.Stir()
	}
	for id, state := range s.Rooms {
		if room := w.Room(id); room != nil {
			room.resume(state)
		}
	}
	return w, nil
}

func (w *World) resumeNPC(s creatureSnapshot) {
	d := w.Defs.NPCs[s.NPC]
	if d == nil || w.Room(s.Room) == nil {
		return
	}
	c := w.addNPC(s.ID, d, s.Mind)
	if spawn := c.Spawn(); spawn != nil {
		spawn.creature = c.ID
	} else if s.Mind.Spawn.Room != "" {
		c.Remove()
	}
}

func (c *Creature) resume(s creatureSnapshot) {
	c.Place(cmp.Or(c.World.Room(s.Room), c.World.Haven()))
	c.Body = s.Body
	if c.Player != nil {
		c.Player.Session = s.Session
	}
	c.dropUndefinedEffects()
	c.Refresh()
}

func (r *Room) resume(s roomSnapshot) {
	r.Ground = s.Ground
	for way, state := range s.Exits {
		if exit := r.Exits[way]; exit != nil && (exit.Def.Door != nil || !state.Closed) {
			exit.ExitState = state
		}
	}
}

func (w *World) present(list []ID) []*Creature {
	var creatures []*Creature
	for _, id := range list {
		if c := w.creatures[id]; c != nil && c.Room != nil {
			creatures = append(creatures, c)
		}
	}
	return creatures
}
