// Package lint proves that a world which loads can also be played.
//
// It explores the world as the luckiest and most skilful player would, and
// warns of what even that player cannot do. So a warning is a real fault, but
// a puzzle that can be spoilt by doing things in the wrong order passes.
package lint

import (
	"cmp"
	"maps"
	"slices"

	"cragwood/internal/content"
	"cragwood/internal/model/def"
)

// Load is content.Load with the warnings of Check among its problems.
func Load(source content.Source) (*def.Content, content.Problems) {
	world, _, problems := Trace(source)
	return world, problems
}

// Trace is Load, and also says where everything was written.
func Trace(source content.Source) (*def.Content, content.Places, content.Problems) {
	world, places, problems := content.Trace(source)
	if world == nil {
		return nil, places, problems
	}
	return world, places, append(problems, Check(world, places)...).Sorted()
}

// Check returns warnings about a loaded world.
func Check(world *def.Content, places content.Places) content.Problems {
	c := checker{world: world, places: places}
	c.survey()
	e := newExplorer(world, places)
	for _, x := range c.exchanges {
		e.allow(x)
	}
	starts := c.explore(e)
	c.quests(e)
	// From here on locked doors are forced, so that what lies behind each is not reported as well.
	c.doors(e)
	c.unreached(e)
	c.traps(e, starts)
	c.impossible(e)
	if e.budget <= 0 {
		c.problems = nil
		c.warn(starts[0].Area, "there are too many triggers in too many rooms to explore them all, so rooms, doors and quests are not checked")
	}
	c.falls()
	c.prices()
	c.flags()
	c.actions()
	c.npcs()
	return c.problems.Sorted()
}

type checker struct {
	world    *def.Content
	places   content.Places
	problems content.Problems
	// exchanges are what extensions let players do.
	exchanges []def.Exchange
}

func (c *checker) warn(definition any, format string, args ...any) {
	c.problems.Warnf(c.places.Of(definition), format, args...)
}

// inFileOrder compares rooms by where they were written.
func (c *checker) inFileOrder(a, b *def.Room) int {
	p, q := c.places.Of(a), c.places.Of(b)
	return cmp.Or(cmp.Compare(p.File, q.File), p.Line-q.Line, p.Column-q.Column, cmp.Compare(a.ID, b.ID))
}

// sorted is a map's values in the order of its keys.
func sorted[K cmp.Ordered, V any](m map[K]V) []V {
	values := make([]V, 0, len(m))
	for _, key := range slices.Sorted(maps.Keys(m)) {
		values = append(values, m[key])
	}
	return values
}

// graph is a directed graph, as adjacency lists.
type graph[P comparable] map[P][]P

func (g graph[P]) link(from, to P) { g[from] = append(g[from], to) }

// flood marks all that can be reached from start, and returns what was not marked before.
func (g graph[P]) flood(start P, marked map[P]bool) (found []P) {
	if !marked[start] {
		marked[start], found = true, []P{start}
	}
	for i := 0; i < len(found); i++ {
		for _, next := range g[found[i]] {
			if !marked[next] {
				marked[next], found = true, append(found, next)
			}
		}
	}
	return found
}
