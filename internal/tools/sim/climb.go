package sim

import (
	"cmp"
	"fmt"
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
)

// Climb describes a climber on a route, with no monsters about. They use whatever techniques and ropes they have.
// The climber rests in full wherever they can. A run ends at the top, with the first fall, or stuck, when the next attempt cannot be paid for.
type Climb struct {
	// Extensions are the stock features if nil.
	Extensions *plugin.Set

	Climber Character
	From    def.RoomID
	// Route is the way to go, step by step. Left out, it is up for as long as there is a way up.
	Route []def.Direction
	// Armed keeps a weapon in their hand. Belayed gives them a partner, like themselves but with a rope, at each footing.
	Armed, Belayed bool
}

// Run climbs the route many times.
func (c Climb) Run(defs *def.Content, runs int, seed uint64) (Report, error) {
	if err := cmp.Or(c.Climber.check(defs), known("room", c.From, defs.Rooms)); err != nil {
		return Report{}, err
	}
	route, err := c.follow(defs)
	if err != nil {
		return Report{}, err
	}
	empty := emptyWorld(defs)
	return runAll(runs, seed, func(runs int, seed uint64, t *tally) error {
		taken := 0
		g := newGame(empty, c.Extensions, seed, func(event entity.Event) {
			if wounded, ok := event.(entity.Wounded); ok {
				taken += wounded.Lost
			}
		})
		party, err := g.newParty(c)
		for i := 0; i < runs && err == nil; i++ {
			party.reset(g.world.Room(c.From))
			start := g.world.Now
			taken = 0
			result := party.ascend(route)
			t.record(run{outcome: result, time: g.world.Now - start, taken: taken})
		}
		return err
	})
}

// follow checks the route, or finds it.
func (c Climb) follow(defs *def.Content) ([]def.Direction, error) {
	route, room := c.Route, defs.Rooms[c.From]
	if len(route) == 0 {
		for at, seen := room, []*def.Room{room}; at.Exits[def.Up] != nil; seen = append(seen, at) {
			at = defs.Rooms[at.Exits[def.Up].To]
			if slices.Contains(seen, at) {
				break
			}
			route = append(route, def.Up)
		}
	}
	if len(route) == 0 {
		return nil, fmt.Errorf("there is no way up from %s: name the route", c.From)
	}
	for _, way := range route {
		if room.Exits[way] == nil {
			return nil, fmt.Errorf("the route goes %s from %s, and there is no such exit", way, room.ID)
		}
		room = defs.Rooms[room.Exits[way].To]
	}
	return route, nil
}

// emptyWorld is defs with nothing in its rooms, and every way open.
func emptyWorld(defs *def.Content) *def.Content {
	world := *defs
	world.Rooms, world.RoomOrder = map[def.RoomID]*def.Room{}, nil
	for _, room := range defs.RoomOrder {
		empty := *room
		empty.NPCs, empty.Items, empty.Triggers = nil, nil, nil
		empty.Exits = map[def.Direction]*def.Exit{}
		for way, exit := range room.Exits {
			open := *exit
			open.Door, open.Hidden = nil, false
			empty.Exits[way] = &open
		}
		world.Rooms[empty.ID], world.RoomOrder = &empty, append(world.RoomOrder, &empty)
	}
	return &world
}
