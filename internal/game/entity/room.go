package entity

import (
	"iter"

	"cragwood/internal/model/def"
)

// Area is the state that an area's rooms share.
type Area struct {
	Rooms []*Room
	// Players counts the characters in it. With none, its NPCs stand still and cost nothing.
	Players int
	// Awake is whether its NPCs have been told that it has players.
	Awake bool
	// atlas is nil until a room's Place is asked for.
	atlas *atlas
}

// Room is one place.
type Room struct {
	World *World
	ID    def.RoomID
	Def   *def.Room
	Area  *Area
	// Gone marks a room that the definitions have lost. It keeps its items until it returns. A vault is one too.
	Gone  bool
	Exits [def.Directions]*Exit
	// Named is the exits that have names in place of directions.
	Named []*Exit
	// Creatures and Items are in order of arrival. NPCs is those of the creatures
	// that are no player's, so that finding them does not mean searching a crowd.
	Creatures []*Creature
	NPCs      []*Creature
	Items     []*Item
	Spawns    []*Spawn
	// bearers is those of the creatures that may have a light.
	bearers []*Creature
	Ground
}

// Ground is what fire and smoke have done to a room. A copyover writes it out whole.
type Ground struct {
	// BurnsUntil is 0 when there is no fire. The fire is Maker's, and can spread Reach rooms more.
	BurnsUntil def.Ticks `json:"burns_until,omitempty"`
	SpreadsAt  def.Ticks `json:"spreads_at,omitempty"`
	Maker      ID        `json:"maker,omitempty"`
	Reach      int       `json:"reach,omitempty"`
	// ThreatenedUntil is when a fire next door will have spread here, or not.
	ThreatenedUntil def.Ticks `json:"threatened_until,omitempty"`
	ScorchedUntil   def.Ticks `json:"scorched_until,omitempty"`
	SmokeUntil      def.Ticks `json:"smoke_until,omitempty"`
}

// Burning reports whether the room is on fire.
func (r *Room) Burning() bool { return r.BurnsUntil != 0 }

// Threatened reports whether a fire is about to spread to the room.
func (r *Room) Threatened() bool { return r.ThreatenedUntil > r.World.Now }

// Scorched reports whether the room has burnt and not yet regrown.
func (r *Room) Scorched() bool { return r.ScorchedUntil != 0 }

// Smoky reports whether smoke fills the room.
func (r *Room) Smoky() bool { return r.SmokeUntil != 0 }

// PvP reports whether players can harm each other in the room's area.
func (r *Room) PvP() bool { return r.Def.Area.PvP }

// Exit finds an exit by its direction, or by the place of one with a name. It is nil if there is none.
func (r *Room) Exit(way def.Direction) *Exit {
	if way < def.Directions {
		return r.Exits[way]
	}
	for _, exit := range r.Named {
		if exit.Way == way {
			return exit
		}
	}
	return nil
}

// Find finds an exit by what it is called, or is nil.
func (r *Room) Find(way def.Way) *Exit {
	for exit := range r.Ways() {
		if exit.Name() == string(way) {
			return exit
		}
	}
	return nil
}

// Ways yields all the room's exits, hidden ones too: those of Sides, and then those with names.
func (r *Room) Ways() iter.Seq[*Exit] {
	return func(yield func(*Exit) bool) {
		for _, exit := range r.Exits {
			if exit != nil && !yield(exit) {
				return
			}
		}
		for _, exit := range r.Named {
			if !yield(exit) {
				return
			}
		}
	}
}

// Sides yields the exits that have directions, in order. Sight, arrows, blasts and fire pass through no others.
func (r *Room) Sides() iter.Seq[*Exit] {
	return func(yield func(*Exit) bool) {
		for _, exit := range r.Exits {
			if exit != nil && !yield(exit) {
				return
			}
		}
	}
}

// Exit leads from one room to another.
type Exit struct {
	Def      *def.Exit
	Way      def.Direction
	From, To *Room
	ExitState
}

// ExitState is what has been done to an exit. Both sides of a door are kept alike.
type ExitState struct {
	Closed    bool `json:"closed,omitempty"`
	Locked    bool `json:"locked,omitempty"`
	Concealed bool `json:"concealed,omitempty"`
	// ResetsAt is when it goes back to how it started, or 0 if it is that way now.
	ResetsAt def.Ticks `json:"resets_at,omitempty"`
}

// InitialState is how an exit starts.
func InitialState(d *def.Exit) ExitState {
	state := ExitState{Concealed: d.Hidden}
	if d.Door != nil {
		state.Locked = d.Door.Locked
		state.Closed = d.Door.Locked || !d.Door.Open
	}
	return state
}

// Name is what is typed to take the exit: "north", "portal".
func (e *Exit) Name() string { return string(e.Def.Way(e.Way)) }

// Short is a direction's abbreviation, or the exit's name.
func (e *Exit) Short() string {
	if e.Named() {
		return e.Name()
	}
	return e.Way.Short()
}

// Named reports whether the exit has a name in place of a direction.
func (e *Exit) Named() bool { return e.Way >= def.Directions }

// Heading follows a verb of going: "north", "through the portal".
func (e *Exit) Heading() string {
	if e.Named() {
		return e.Def.Name.Heading()
	}
	return e.Way.String()
}

// Origin is where one who has taken the exit has come from: "the south", "the portal".
func (e *Exit) Origin() string {
	if e.Named() {
		return e.Def.WayBack(e.Way).Place()
	}
	return e.Way.Opposite().Place()
}

// Open reports whether nothing blocks the exit.
func (e *Exit) Open() bool { return !e.Closed && !e.Concealed && !e.Sealed() }

// IsClimb reports whether the exit must be climbed.
func (e *Exit) IsClimb() bool { return e.Def.Climb != "" }

// Descends reports whether the exit leads lower.
func (e *Exit) Descends() bool { return e.Way == def.Down || e.Way != def.Up && e.Def.Descends }

// Back is the exit that leads straight back, or nil.
func (e *Exit) Back() *Exit {
	var back *Exit
	if e.Named() {
		back = e.To.Find(e.Def.WayBack(e.Way))
	} else {
		back = e.To.Exits[e.Way.Opposite()]
	}
	if back != nil && back.To == e.From {
		return back
	}
	return nil
}

// Rope is the rope that hangs on the climb, fixed from either end, or nil.
func (e *Exit) Rope() *Item {
	for _, end := range [...]*Exit{e, e.Back()} {
		for before := 0; end != nil && end.IsClimb() && before <= longestRope; before++ {
			for _, it := range end.From.Items {
				if it.state.SetBy != 0 && it.Def.Anchor == def.RopeAnchor && it.state.Way == end.Way && it.state.Further >= before {
					return it
				}
			}
			end = end.before()
		}
	}
	return nil
}

// longestRope bounds the search for a rope's anchor. No ability reaches further.
const longestRope = 5

// before is the pitch that leads to e in a straight line, with no footing between them. It is nil if there is none.
func (e *Exit) before() *Exit {
	if e.Named() || !e.From.Def.Cling {
		return nil
	}
	if back := e.From.Exits[e.Way.Opposite()]; back != nil {
		return back.Back()
	}
	return nil
}

// Piton is the piton that is set in the room, or nil.
func (r *Room) Piton() *Item {
	for _, it := range r.Items {
		if it.state.SetBy != 0 && it.Def.Anchor == def.PitonAnchor {
			return it
		}
	}
	return nil
}
