package entity

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// snapshotVersion changes when a field changes its meaning. Adding one needs no change.
const snapshotVersion = 1

// snapshot is all that a running world has and the database does not.
type snapshot struct {
	Version   int                         `json:"version"`
	Now       def.Ticks                   `json:"now"`
	Dice      []byte                      `json:"dice"`
	Flavour   []byte                      `json:"flavour"`
	Run       States                      `json:"fleeting"`
	Timers    map[def.Ticks][]Timer       `json:"timers"`
	Creatures []creatureSnapshot          `json:"creatures"`
	Online    []ID                        `json:"online"`
	Heartbeat []ID                        `json:"stirred"`
	Rooms     map[def.RoomID]roomSnapshot `json:"rooms"`
	// Awake is the areas whose NPCs know that they have players.
	Awake     []def.AreaID `json:"awake,omitempty"`
	LastOrder int64        `json:"last_order"`
}

type creatureSnapshot struct {
	ID      ID              `json:"id"`
	NPC     def.NPCID       `json:"npc,omitempty"`
	Room    def.RoomID      `json:"room"`
	Body    bodySnapshot    `json:"body"`
	Mind    Mind            `json:"mind,omitzero"`
	Session sessionSnapshot `json:"session,omitzero"`
	// Arrows is what is left in an NPC's quivers.
	Arrows []int `json:"arrows,omitempty"`
	// LeftAt is set, and Room is not, for a character who is absent.
	LeftAt    def.Ticks `json:"left_at,omitempty"`
	KeepUntil def.Ticks `json:"keep_until,omitempty"`
}

type sessionSnapshot struct {
	Session
	// Company is only read. The first release wrote this one SessionState outside States.
	Company json.RawMessage `json:"company,omitempty"`
}

func (s sessionSnapshot) session() Session {
	if s.Company != nil {
		s.States = append(s.States, state{name: "company", data: s.Company})
	}
	return s.Session
}

type bodySnapshot struct {
	Health  int         `json:"health"`
	Sap     int         `json:"sap"`
	GP      int         `json:"gp"`
	Held    def.Slot    `json:"held,omitempty"`
	Arrow   def.ArrowID `json:"arrow,omitempty"`
	Effects []Effect    `json:"effects,omitempty"`
	Body
}

func (c *Creature) bodySnapshot() bodySnapshot {
	return bodySnapshot{c.health, c.sap, c.gp, c.held, c.arrow, c.effects, c.Body}
}

// Snapshot writes out fights, timers, links and the dice. Take it between steps, after SaveAll.
func (w *World) Snapshot() ([]byte, error) {
	s := snapshot{
		Version: snapshotVersion, Now: w.Now, Run: w.run, Timers: w.timers,
		Online: ids(w.Online), Heartbeat: ids(w.heartbeat), Rooms: map[def.RoomID]roomSnapshot{}, LastOrder: w.lastOrder,
	}
	var diceErr, flavourErr error
	s.Dice, diceErr = w.Dice.MarshalBinary()
	s.Flavour, flavourErr = w.Flavour.MarshalBinary()
	if err := errors.Join(diceErr, flavourErr); err != nil {
		return nil, fmt.Errorf("writing out the dice: %w", err)
	}
	for _, d := range w.Defs.RoomOrder {
		room := w.rooms[d.ID]
		if state := room.snapshot(); state.Ground != (Ground{}) || len(state.Exits)+len(state.Spawns) > 0 {
			s.Rooms[room.ID] = state
		}
		for _, c := range room.Creatures {
			s.Creatures = append(s.Creatures, c.snapshot())
		}
	}
	for _, id := range slices.Sorted(maps.Keys(w.areas)) {
		if w.areas[id].Awake {
			s.Awake = append(s.Awake, id)
		}
	}
	for _, c := range w.Residents() {
		if c.Room == nil {
			s.Creatures = append(s.Creatures, creatureSnapshot{ID: c.ID, Body: c.bodySnapshot(), LeftAt: c.Player.leftAt, KeepUntil: c.Player.keepUntil})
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

func (c *Creature) snapshot() creatureSnapshot {
	s := creatureSnapshot{ID: c.ID, Room: c.Room.ID, Body: c.bodySnapshot(), Mind: c.Mind}
	if c.NPC != nil {
		s.NPC = c.NPC.ID
		for _, quiver := range c.Quivers() {
			s.Arrows = append(s.Arrows, quiver.state.Arrows)
		}
	} else {
		s.Session.Session, s.KeepUntil = c.Player.Session, c.Player.keepUntil
	}
	return s
}

// ResidentsOf lists the characters whose rows ResumeWorld needs. It is for ResumeWorld to report a snapshot that cannot be read.
func ResidentsOf(snapshot []byte) (ids []record.CharacterID) {
	var s struct{ Creatures []struct{ ID ID } }
	_ = json.Unmarshal(snapshot, &s)
	for _, c := range s.Creatures {
		if c.ID > 0 {
			ids = append(ids, record.CharacterID(c.ID))
		}
	}
	return ids
}

// ResumeWorld carries on from a snapshot and the database that was saved with
// it. The definitions may have changed in between.
func ResumeWorld(defs *def.Content, saved record.Saved, data []byte, wall time.Time) (*World, error) {
	var s snapshot
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, fmt.Errorf("reading the game's state: %w", err)
	}
	if s.Version != snapshotVersion {
		return nil, fmt.Errorf("the game's state has version %d, and this release reads version %d", s.Version, snapshotVersion)
	}
	s, _ = record.Follow(defs.Renames, s)
	saved.Counters.Now = s.Now
	w := newEmptyWorld(defs, saved, 0, wall)
	if err := errors.Join(w.Dice.UnmarshalBinary(s.Dice), w.Flavour.UnmarshalBinary(s.Flavour)); err != nil {
		return nil, fmt.Errorf("reading the dice: %w", err)
	}
	w.run, w.lastOrder = s.Run, s.LastOrder
	maps.Copy(w.timers, s.Timers)
	// NPCs come first, so that their spawns are not filled a second time.
	for _, cs := range s.Creatures {
		w.resumeNPC(cs)
	}
	for id, state := range s.Rooms {
		if room := w.Room(id); room != nil {
			room.resumeWaits(state.Spawns)
		}
	}
	w.populate()
	w.furnish(w.Residents(), saved)
	for _, cs := range s.Creatures {
		if c := w.creatures[cs.ID]; c != nil {
			c.resume(cs)
		}
	}
	w.Online = w.present(s.Online)
	for _, c := range w.heartbeat {
		c.onHeartbeat = false
	}
	w.heartbeat = nil
	for _, c := range w.present(s.Heartbeat) {
		c.JoinHeartbeat()
	}
	// New rules may have left a player short of full. Only they join the heartbeat, so that its order is otherwise kept.
	for _, c := range w.Online {
		if c.health < c.Stat(def.Health) || c.sap < c.Stat(def.Sap) || c.gp < c.MaxGP() {
			c.JoinHeartbeat()
		}
	}
	for id, state := range s.Rooms {
		if room := w.Room(id); room != nil {
			room.resume(state)
		}
	}
	for _, id := range s.Awake {
		if area := w.areas[id]; area != nil {
			area.Awake = true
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
	for i, quiver := range c.Quivers() {
		if i < len(s.Arrows) {
			quiver.state.Arrows = min(s.Arrows[i], quiver.state.Arrows)
		}
	}
	if spawn := c.Spawn(); spawn != nil {
		spawn.creature = c.ID
	} else if s.Mind.Spawn.Room != "" {
		c.Remove()
	}
}

func (c *Creature) resume(s creatureSnapshot) {
	if s.Room == "" {
		c.Player.leftAt = s.LeftAt
	} else {
		c.Place(cmp.Or(c.World.Room(s.Room), c.World.Haven()))
	}
	b := s.Body
	c.Body, c.vitals = b.Body, vitals{b.Health, b.Sap, b.GP, b.Held, b.Arrow, b.Effects}
	if c.Player != nil {
		c.Player.keepUntil = cmp.Or(s.KeepUntil, c.Player.keepUntil)
		c.Player.Session = s.Session.session()
	}
	c.dropUndefinedEffects()
	c.RecalculateStats()
	if c.Player != nil && c.Room != nil {
		c.fitSlots()
		c.fixQuickslots()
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
