// Package sim plays the real engine many times with nobody watching, to find
// the odds of a fight or a climb.
package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/engine"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

const (
	// shards is how many games share the runs. It is fixed, so that a seed gives the same report on any machine.
	shards = 8
	// timeLimit ends a run in which nobody can win.
	timeLimit   = 10 * def.Minute
	largestSide = 20
)

// Character describes someone to simulate: a class, and what differs from a new one.
type Character struct {
	Class def.ClassID
	// Level, if above 0, is every skill's level. Skills is laid over it.
	Level  int
	Skills def.Skills
	// Kit is worn over the starting kit, or carried.
	Kit []def.ItemID
	// Techniques are readied, whatever skill they take.
	Techniques []def.TechniqueID
}

func (ch Character) check(defs *def.Content) error {
	if err := known("class", ch.Class, defs.Rules.Classes); err != nil {
		return err
	}
	for _, id := range ch.Kit {
		if err := known("item", id, defs.Items); err != nil {
			return err
		}
	}
	for _, id := range ch.Techniques {
		if err := known("technique", id, defs.Rules.Techniques); err != nil {
			return err
		}
	}
	for _, level := range append(slices.Collect(maps.Values(ch.Skills)), ch.Level) {
		if level < 0 || level > def.MaxSkill {
			return fmt.Errorf("skills run from 0 to %d, not to %d", def.MaxSkill, level)
		}
	}
	return nil
}

func known[ID ~string, Def any](what string, id ID, defs map[ID]*Def) error {
	if defs[id] != nil {
		return nil
	}
	var ids []string
	for _, other := range slices.Sorted(maps.Keys(defs)) {
		ids = append(ids, string(other))
	}
	return fmt.Errorf("there is no %s %q%s", what, id, text.DidYouMean(string(id), ids))
}

// game is one game, in which run after run is played.
type game struct {
	engine *engine.Engine
	world  *entity.World
	tick   gameio.Input
}

// newGame starts a game whose events also go to watch.
func newGame(defs *def.Content, extensions *plugin.Set, seed uint64, watch func(entity.Event)) game {
	e := engine.New(defs, record.Saved{}, engine.Options{Seed: seed, Extensions: extensions})
	w := e.World()
	react := w.Hooks.React
	w.Hooks.React = func(event entity.Event) {
		watch(event)
		react(event)
	}
	return game{engine: e, world: w, tick: gameio.Tick{}}
}

// step plays an input, and whatever it leaves for later steps.
func (g game) step(input gameio.Input) {
	for _, rest := range slices.Clone(g.engine.Step(input).Next) {
		g.step(rest)
	}
}

// send types a command, if there is one. Actors have no links, so that no time goes on wording what nobody reads.
func (g game) send(c *entity.Creature, command string) {
	if command != "" {
		g.engine.Command(c, link.Parse(command))
	}
}

// actor is a simulated character, and how to put it back as it was.
type actor struct {
	*entity.Creature
	skills map[def.SkillID]float64
}

// newActor makes a character and dresses it in the haven.
func (g game) newActor(ch Character) (actor, error) {
	c := g.world.NewCharacter(fmt.Sprint("Actor", len(g.world.Online)), ch.Class, "")
	gear.Outfit(c)
	profile := c.Player.EditProfile()
	profile.Techniques, profile.Readied = ch.Techniques, ch.Techniques
	c.Arrive()
	for _, id := range ch.Kit {
		it := g.world.NewItem(g.world.Defs.Items[id]).Mint("simulation")
		it.MoveTo(entity.PackOf(c))
		if it.Traits.Slot == "" {
			continue
		}
		displaced := len(c.Pack) - 1
		if err := gear.Wear(c, it); err != nil {
			return actor{}, fmt.Errorf("%s cannot be worn: %s", id, text.Plain(err.Error()))
		}
		for len(c.Pack) > displaced {
			c.Pack[displaced].Destroy("replaced")
		}
	}
	levels := map[def.SkillID]float64{}
	for skill := range ch.Skills {
		if !g.world.Rules.HasSkill(skill) {
			return actor{}, fmt.Errorf("unknown skill %q%s", skill, text.DidYouMean(string(skill), lists.Strings(g.world.Rules.AllSkills())))
		}
	}
	for _, skill := range g.world.Rules.AllSkills() {
		if level, ok := ch.Skills[skill]; ok {
			c.SetLevel(skill, float64(level))
		} else if ch.Level > 0 {
			c.SetLevel(skill, float64(ch.Level))
		}
		levels[skill] = c.ExactLevel(skill)
	}
	return actor{Creature: c, skills: levels}, nil
}

// reset undoes a run: the actor stands in room, fully healed, with the skills that it began with.
func (a actor) reset(room *entity.Room) {
	a.Player.Queue = nil
	for skill, level := range a.skills {
		a.SetLevel(skill, level)
	}
	a.Body = entity.Body{}
	a.Hold("")
	a.SetArrow(def.NormalArrow)
	a.ClearEffects()
	for _, it := range a.Worn {
		it.Edit().Arrows = it.Traits.Capacity
	}
	a.Place(room)
	a.Restore()
}

// restTime is the seconds until the actor could fight as well again.
func (a actor) restTime() float64 {
	const afterDeath = 60 // to walk back, and fetch the corpse's coin
	rules, most := &a.World.Rules.Creatures, a.Statf(def.Health)
	switch {
	case isDead(a.Creature):
		return afterDeath
	case a.Health() == a.Stat(def.Health):
		return 0
	default:
		return rules.HealingWait.Duration().Seconds() + (most-float64(a.Health()))/max(a.Rule(&rules.Healing, nil).Eval(most, 1), 0.01)
	}
}

// arrowsCost is the price of filling the actor's quivers again.
func (a actor) arrowsCost() (coin int) {
	rules := a.World.Rules
	for _, quiver := range a.Quivers() {
		if kind := rules.Arrows[quiver.Traits.Arrows]; kind != nil {
			coin += (quiver.Traits.Capacity - quiver.Arrows()) * cmp.Or(kind.Price, rules.Archery.Refill)
		}
	}
	return coin
}

// runAll shares runs among the shards, and adds up what they saw.
func runAll(runs int, seed uint64, play func(runs int, seed uint64, tally *tally) error) (Report, error) {
	var (
		tallies [shards]tally
		errs    [shards]error
		wg      sync.WaitGroup
	)
	for i := range shards {
		wg.Go(func() { errs[i] = play((runs+i)/shards, seed*shards+uint64(i), &tallies[i]) })
	}
	wg.Wait()
	var total tally
	for _, t := range tallies {
		total.add(t)
	}
	return total.report(), cmp.Or(errs[:]...)
}
