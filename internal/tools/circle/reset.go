package circle

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/model/def"
)

const (
	maxNesting = 3   // containers within containers
	maxInPlace = 100 // things in one room, mob or container
)

// thing is one copy of an object.
type thing struct {
	*object
	contents []*thing
	depth    int
	worn     bool
	limit    int // how many the world may hold
}

// creature is one copy of a mob.
type creature struct {
	*mob
	zone    *zone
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
	creatures map[*room][]*creature
	things    map[*room][]*thing
	doors     map[*exit]doorState
}

// resetter runs zone commands.
type resetter struct {
	*World
	population
	mobCounts  map[*mob]int
	lastMob    *creature
	lastCopies map[*object]*thing
}

// populate resets every zone once.
func (w *World) populate() population {
	r := resetter{
		World:      w,
		population: population{map[*room][]*creature{}, map[*room][]*thing{}, map[*exit]doorState{}},
		mobCounts:  map[*mob]int{}, lastCopies: map[*object]*thing{},
	}
	for _, z := range w.zones.all {
		r.lastMob = nil
		ran := true
		for _, c := range z.resets {
			if c.chained && !ran {
				continue
			}
			failure := r.run(z, c)
			if failure != "" {
				w.Report.note(failure, c.at, "%s", c)
			}
			// The rest of a mob's gear is still wanted when one piece is missing.
			ran = failure == "" || !strings.ContainsRune("MO", rune(c.command))
		}
	}
	return r.population
}

func (c reset) String() string {
	if c.args == [3]int{} {
		return fmt.Sprintf("%c command", c.command)
	}
	return fmt.Sprintf("%c %d %d %d", c.command, c.args[0], c.args[1], c.args[2])
}

// run carries out one command, or says why it could not.
func (r *resetter) run(z *zone, c reset) loss {
	switch c.command {
	case 'M':
		return r.loadMob(z, c)
	case 'O', 'G', 'E', 'P':
		return r.loadObject(c)
	case 'D':
		here := r.rooms.byVnum[vnum(c.args[0])]
		way, known := direction(c.args[1])
		if here == nil || !known || here.exits[way] == nil {
			return badReset
		}
		r.doors[here.exits[way]] = clamp(doorState(c.args[2]), open, locked)
		return ""
	case 'R':
		here := r.rooms.byVnum[vnum(c.args[0])]
		if i := slices.IndexFunc(r.things[here], func(t *thing) bool { return t.vnum == vnum(c.args[1]) }); i >= 0 {
			r.things[here] = slices.Delete(r.things[here], i, i+1)
		}
		return ""
	case 'T', 'V':
		return script
	default:
		return badReset
	}
}

func (r *resetter) loadMob(z *zone, c reset) loss {
	r.lastMob = nil
	m, here := r.mobs.byVnum[vnum(c.args[0])], r.rooms.byVnum[vnum(c.args[2])]
	if m == nil || here == nil {
		return badReset
	}
	if r.mobCounts[m] >= c.args[1] || len(r.creatures[here]) >= maxInPlace {
		return overLimit
	}
	r.mobCounts[m]++
	r.lastMob = &creature{mob: m, zone: z}
	r.creatures[here] = append(r.creatures[here], r.lastMob)
	return ""
}

// loadObject pays no heed to an object's limit: on a running server each place
// gets its copy in time, as players carry the others off.
func (r *resetter) loadObject(c reset) loss {
	o := r.objects.byVnum[vnum(c.args[0])]
	if o == nil {
		return badReset
	}
	t := &thing{object: o, limit: c.args[1], worn: c.command == 'E'}
	put := func(place *[]*thing) loss {
		if len(*place) >= maxInPlace || t.depth > maxNesting {
			return overLimit
		}
		*place = append(*place, t)
		r.lastCopies[o] = t
		return ""
	}
	switch c.command {
	case 'O':
		if here := r.rooms.byVnum[vnum(c.args[2])]; here != nil {
			floor := r.things[here]
			failure := put(&floor)
			r.things[here] = floor
			return failure
		}
	case 'P':
		if holder := r.lastCopies[r.objects.byVnum[vnum(c.args[2])]]; holder != nil && holder.kind == container {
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

// respawn is how long the zone takes to reset.
func (z *zone) respawn() def.Ticks {
	if z.lifespan == 0 {
		return 24 * def.Hour
	}
	return def.Ticks(min(z.lifespan, 24*60)) * def.Minute
}

// signature is equal for two lists that hold the same things in the same way.
func signature(things []*thing) string {
	parts := make([]string, len(things))
	for i, t := range things {
		parts[i] = fmt.Sprint(t.vnum, t.worn, t.dropChance(), "(", signature(t.contents), ")")
	}
	slices.Sort(parts)
	return strings.Join(parts, ",")
}
