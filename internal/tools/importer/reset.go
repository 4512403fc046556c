package importer

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

const (
	maxNesting = 3   // containers within containers
	maxInPlace = 100 // things in one room, mob or container
)

// thing is one copy of an object.
type thing struct {
	*diku.Object
	zone     *diku.Zone
	contents []*thing
	depth    int
	worn     bool
	limit    int // how many the world may hold
}

// creature is one copy of a mob.
type creature struct {
	*diku.Mob
	zone    *diku.Zone
	carried []*thing
}

// doorState is how a door starts, from the most open to the most shut.
type doorState int

const (
	open doorState = iota
	closed
	locked
)

// population is what stands where once a server has booted.
type population struct {
	creatures map[*diku.Room][]*creature
	things    map[*diku.Room][]*thing
	doors     map[*diku.Exit]doorState
}

// resetter runs zone commands.
type resetter struct {
	*diku.World
	population
	mobCounts  map[*diku.Mob]int
	lastMob    *creature
	lastThing  *thing
	lastCopies map[*diku.Object]*thing
}

// populate resets every zone once.
func populate(w *diku.World) population {
	r := resetter{
		World:      w,
		population: population{map[*diku.Room][]*creature{}, map[*diku.Room][]*thing{}, map[*diku.Exit]doorState{}},
		mobCounts:  map[*diku.Mob]int{}, lastCopies: map[*diku.Object]*thing{},
	}
	for _, z := range w.Zones {
		r.lastMob = nil
		ran := true
		for _, c := range z.Resets {
			if c.Chained && !ran {
				continue
			}
			failure := r.run(z, c)
			if failure != "" {
				w.Report.Note(failure, c.At, "%s", describe(c))
			}
			// The rest of a mob's gear is still wanted when one piece is missing.
			ran = failure == "" || !strings.ContainsRune("MO", rune(c.Command))
		}
	}
	return r.population
}

func describe(c diku.Reset) string {
	if c.Args == [3]int{} {
		return fmt.Sprintf("%c command", c.Command)
	}
	return fmt.Sprintf("%c %d %d %d", c.Command, c.Args[0], c.Args[1], c.Args[2])
}

// run carries out one command, or says why it could not.
func (r *resetter) run(z *diku.Zone, c diku.Reset) diku.Loss {
	switch c.Command {
	case 'M':
		return r.loadMob(z, c)
	case 'O', 'G', 'E', 'P':
		return r.loadObject(z, c)
	case 'D':
		here := r.Rooms.Get(diku.Vnum(c.Args[0]))
		way, known := diku.Direction(c.Args[1])
		if here == nil || !known || here.Exits[way] == nil {
			return badReset
		}
		r.doors[here.Exits[way]] = match.Clamp(doorState(c.Args[2]), open, locked)
		return ""
	case 'R':
		here := r.Rooms.Get(diku.Vnum(c.Args[0]))
		if i := slices.IndexFunc(r.things[here], func(t *thing) bool { return t.Vnum == diku.Vnum(c.Args[1]) }); i >= 0 {
			r.things[here] = slices.Delete(r.things[here], i, i+1)
		}
		return ""
	case 'T':
		return r.attach(c)
	default:
		return badReset
	}
}

func (r *resetter) loadMob(z *diku.Zone, c diku.Reset) diku.Loss {
	r.lastMob = nil
	m, here := r.Mobs.Get(diku.Vnum(c.Args[0])), r.Rooms.Get(diku.Vnum(c.Args[2]))
	if m == nil || here == nil {
		return badReset
	}
	if r.mobCounts[m] >= c.Args[1] || len(r.creatures[here]) >= maxInPlace {
		return overLimit
	}
	r.mobCounts[m]++
	r.lastMob = &creature{Mob: m, zone: z}
	r.creatures[here] = append(r.creatures[here], r.lastMob)
	return ""
}

// loadObject pays no heed to an object's limit: on a running server each place
// gets its copy in time, as players carry the others off.
func (r *resetter) loadObject(z *diku.Zone, c diku.Reset) diku.Loss {
	o := r.Objects.Get(diku.Vnum(c.Args[0]))
	if o == nil {
		return badReset
	}
	t := &thing{Object: o, zone: z, limit: c.Args[1], worn: c.Command == 'E'}
	put := func(place *[]*thing) diku.Loss {
		if len(*place) >= maxInPlace || t.depth > maxNesting {
			return overLimit
		}
		*place = append(*place, t)
		r.lastCopies[o], r.lastThing = t, t
		return ""
	}
	switch c.Command {
	case 'O':
		if here := r.Rooms.Get(diku.Vnum(c.Args[2])); here != nil {
			floor := r.things[here]
			failure := put(&floor)
			r.things[here] = floor
			return failure
		}
	case 'P':
		if holder := r.lastCopies[r.Objects.Get(diku.Vnum(c.Args[2]))]; holder != nil && holder.Kind == diku.Container {
			t.depth = holder.depth + 1
			return put(&holder.contents)
		}
	default:
		if r.lastMob != nil {
			return put(&r.lastMob.carried)
		}
	}
	return badReset
}

// attach gives a script to the last mob or object, and so here to all of its kind, or to a room.
func (r *resetter) attach(c diku.Reset) diku.Loss {
	const toMob, toObject, toRoom = 0, 1, 2
	var scripts *[]diku.Vnum
	switch here := r.Rooms.Get(diku.Vnum(c.Args[2])); {
	case c.Args[0] == toMob && r.lastMob != nil:
		scripts = &r.lastMob.Scripts
	case c.Args[0] == toObject && r.lastThing != nil:
		scripts = &r.lastThing.Scripts
	case c.Args[0] == toRoom && here != nil:
		scripts = &here.Scripts
	default:
		return badReset
	}
	*scripts = append(*scripts, diku.Vnum(c.Args[1]))
	return ""
}

// respawn is how long a zone takes to reset.
func respawn(z *diku.Zone) def.Ticks {
	if z.Lifespan == 0 {
		return 24 * def.Hour
	}
	return def.Ticks(min(z.Lifespan, 24*60)) * def.Minute
}

// signature is equal for two lists that hold the same things in the same way.
func signature(things []*thing) string {
	parts := make([]string, len(things))
	for i, t := range things {
		parts[i] = fmt.Sprint(t.Vnum, t.worn, t.dropChance(), "(", signature(t.contents), ")")
	}
	slices.Sort(parts)
	return strings.Join(parts, ",")
}
