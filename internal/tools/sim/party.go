package sim

import (
	"errors"
	"fmt"
	"slices"

	"cragwood/climbing"
	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// party is a climber, and perhaps a partner, who is carried from footing to footing.
type party struct {
	game
	actor
	partner  *actor
	armed    bool
	ropes    []*entity.Item
	deadline def.Ticks
}

func (g game) newParty(c Climb) (*party, error) {
	climber, err := g.newActor(c.Climber)
	if err != nil {
		return nil, err
	}
	p := &party{game: g, actor: climber, armed: c.Armed, ropes: lists.Filter(climber.Pack, func(it *entity.Item) bool { return it.Def.Anchor == def.RopeAnchor })}
	if !c.Belayed {
		return p, nil
	}
	items := g.world.Defs.Items
	ropes := lists.Filter(lists.SortedKeys(items), func(id def.ItemID) bool { return items[id].Anchor == def.RopeAnchor })
	if len(ropes) == 0 {
		return nil, errors.New("this game has no rope to belay with")
	}
	c.Climber.Kit = ropes[:1]
	partner, err := g.newActor(c.Climber)
	p.partner = &partner
	g.world.Hooks.Welcomes = func(_, _ *entity.Creature) bool { return true }
	return p, err
}

func (p *party) reset(foot *entity.Room) {
	p.actor.reset(foot)
	for _, rope := range p.ropes {
		rope.MoveTo(entity.PackOf(p.Creature))
	}
	if p.armed && p.Wearing(def.WeaponSlot) != nil {
		p.Hold(def.WeaponSlot)
	}
	p.deadline = p.world.Now + timeLimit
}

func (p *party) ascend(route []def.Direction) outcome {
	var pitches []*entity.Exit
	for room := p.Room; len(pitches) < len(route); room = pitches[len(pitches)-1].To {
		pitches = append(pitches, room.Exits[route[len(pitches)]])
	}
	for next := 0; next < len(pitches); {
		exit, health := pitches[next], p.Health()
		if !exit.IsClimb() {
			rooms.WalkUnchecked(p.Creature, exit, "leave")
		} else if !p.attempt(pitches[next:]) {
			return drawn
		}
		// A fall on the way down can end in the very room that the climb leads to.
		p.world.RunEvents()
		reached := slices.IndexFunc(pitches[next:], func(e *entity.Exit) bool { return e.To == p.Room })
		switch {
		case p.Health() < health:
			return lost
		case p.Room == exit.From && exit.IsClimb():
		case reached >= 0:
			next += reached + 1
		case p.partner != nil && p.Room == p.partner.Room: // lowered, to try again
			next = slices.IndexFunc(pitches, func(e *entity.Exit) bool { return e.From == p.Room })
		default:
			return lost
		}
	}
	return won
}

// attempt makes one try at the next pitch. It reports false if the climber is stuck.
func (p *party) attempt(pitches []*entity.Exit) bool {
	exit, stretch := pitches[0], stretchOf(pitches)
	if !p.Room.Def.Cling {
		p.prepare(stretch)
	}
	p.rest(exit)
	if p.world.Now >= p.deadline {
		return false
	}
	if word := p.techniqueFor(func(a def.Action) bool { return a.Abseil != "" }); word != "" && exit.Descends() && p.tries(word, exit) {
		return true
	}
	if word := p.techniqueFor(func(a def.Action) bool { return a.Leap != nil }); word != "" && p.shouldLeap(stretch) && p.tries(word, exit) {
		return true
	}
	_, cost := climbing.Odds(p.Creature, exit)
	return p.GP() >= cost && climbing.Climb(p.Creature, exit.Way) == nil
}

// stretchOf is the first pitches, as far as the next footing.
func stretchOf(pitches []*entity.Exit) []*entity.Exit {
	last := slices.IndexFunc(pitches, func(e *entity.Exit) bool { return !e.To.Def.Cling })
	if last < 0 {
		return pitches
	}
	return pitches[:last+1]
}

// prepare is what is done on footing: the partner takes in the rope, and a rope arrow goes as far along the stretch as runs straight.
func (p *party) prepare(stretch []*entity.Exit) {
	if p.partner != nil {
		p.partner.reset(p.Room)
		_ = climbing.Belay(p.partner.Creature, p.Creature) // it has a rope, and footing
	}
	word := p.techniqueFor(func(a def.Action) bool { return a.Rig })
	if word == "" || !climbing.CarriesRope(p.Creature) || stretch[0].Rope() != nil {
		return
	}
	straight := 1
	for straight < min(len(stretch), p.world.Rules.Techniques[def.TechniqueID(word)].Range) && stretch[straight].Way == stretch[0].Way {
		straight++
	}
	p.rest(stretch[0])
	p.send(p.Creature, fmt.Sprint(word, " ", stretch[0].Way, " ", straight))
}

// rest waits until the climber is ready and, where their guild points come back, until they have all that they will get or need.
func (p *party) rest(next *entity.Exit) {
	const patience = 5 * def.Second
	_, cost := climbing.Odds(p.Creature, next)
	wants := func() bool {
		return p.GP() < p.MaxGP() && (climbing.Rests(p.Creature) || p.GP() < 2*cost && p.Has(def.RestStance))
	}
	for gained := p.world.Now; p.world.Now < p.deadline && (!p.Ready() || wants() && p.world.Now < gained+patience); {
		before := p.GP()
		p.engine.Step(p.tick)
		if p.GP() > before {
			gained = p.world.Now
		}
	}
}

// shouldLeap is true of two pitches that are likely to go, on a stretch that the climber could not otherwise afford.
func (p *party) shouldLeap(stretch []*entity.Exit) bool {
	const likely = 80
	if len(stretch) < 2 || stretch[0].Descends() {
		return false
	}
	worst, needed := 100.0, 0.0
	for i, exit := range stretch {
		chance, cost := climbing.Odds(p.Creature, exit)
		needed += float64(cost) * 100 / max(chance, 1)
		if i < 2 {
			worst = min(worst, chance)
		}
	}
	return worst >= likely && (needed > float64(p.GP()) || worst == 100)
}

// techniqueFor is the word of a readied technique that has such an action, or "".
func (p *party) techniqueFor(fits func(def.Action) bool) string {
	for id, t := range p.Techniques() {
		if slices.ContainsFunc(t.Do, fits) {
			return string(id)
		}
	}
	return ""
}

// tries types a technique, and reports whether it came to anything.
func (p *party) tries(word string, exit *entity.Exit) bool {
	room, gp := p.Room, p.GP()
	p.send(p.Creature, word+" "+exit.Way.String())
	p.world.RunEvents()
	return p.Room != room || p.GP() < gp
}
