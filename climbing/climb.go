// Package climbing is trees, rock and ropes: sizing a climb up, attempting it,
// falling off it, and the aids that help.
package climbing

import (
	"math"

	"cragwood/combat"
	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
	"cragwood/skills"
)

// pitch is one climb as it is for one climber now.
type pitch struct {
	climber *entity.Creature
	exit    *entity.Exit
	terrain def.Terrain
	base    float64
	hands   int
	// difficulty is D: the base with the climber's load and hands counted in.
	difficulty float64
}

// newPitch is a climb by the line that suits c best. A rope is an offer: anyone can hang one, so nobody has to take it.
func newPitch(c *entity.Creature, exit *entity.Exit) pitch {
	bare := pitchOn(c, exit, exit.Def.Climb)
	if exit.Rope() == nil {
		return bare
	}
	if roped := pitchOn(c, exit, def.Rope); roped.chance() >= bare.chance() {
		return roped
	}
	return bare
}

// pitchOn is a climb by its own terrain, or by a rope that hangs on it.
func pitchOn(c *entity.Creature, exit *entity.Exit, terrain def.Terrain) pitch {
	p := pitch{climber: c, exit: exit, terrain: terrain, base: baseOf(exit), hands: handsFull(c)}
	if terrain != exit.Def.Climb {
		p.base = c.Rule(&c.World.Rules.Climbing.Roped, nil).Eval(p.base)
	}
	p.difficulty = p.difficultyWith(p.hands, exit.Descends())
	return p
}

func (p pitch) chance() float64 { return p.check("climb", p.difficulty).Chance() }

func (p pitch) difficultyWith(hands int, down bool) float64 {
	c := p.climber
	return max(0, c.Rule(&c.World.Rules.Climbing.Difficulty, nil).Eval(p.base, c.Load(), float64(hands), formula.Truth(down)))
}

func handsFull(c *entity.Creature) int {
	switch c.Held() {
	case "":
		return 0
	case def.BowSlot:
		return 2
	default:
		return 1
	}
}

func (p pitch) cost() int {
	// The nudge keeps a D that should be exactly 150 from costing 16.
	return max(0, int(math.Ceil(p.climber.Rule(&p.climber.World.Rules.Climbing.Cost, nil).Eval(max(0, p.difficulty-1e-9)))))
}

// aids adds up what the climber wears and has used that helps on this terrain.
func (p pitch) aids() float64 {
	total := 0
	add := func(aids map[def.Terrain]int) {
		for terrain, points := range aids {
			if terrain.Skill() == p.terrain.Skill() {
				total += points
			}
		}
	}
	for _, it := range p.climber.Worn {
		add(it.Traits.Aids)
	}
	for _, effect := range p.climber.Effects() {
		add(p.climber.World.Rules.Effects[effect.ID].Aids)
	}
	return float64(total)
}

func (p pitch) check(name string, difficulty float64) skills.Check {
	c := p.climber
	wind, wet := p.weather()
	rules := &c.World.Rules.Climbing
	check := skills.NewCheck(name, c.Rule(&rules.Test, nil), c.Skill(p.terrain.Skill()), p.aids(), difficulty).Plus("wind", -wind).Plus("wet", -wet)
	if p.belay().above {
		check = check.Plus("tight rope", rules.TightRope)
	}
	if p.hands == 1 && c.Has(def.OneHanded) {
		check = check.Plus("one-handed", rules.OneHanded)
	}
	return check
}

// weather is what the wind and the rain take from the tests. A climb with either end under shelter is out of both.
func (p pitch) weather() (wind, wet float64) {
	if !p.exit.To.Outdoors() {
		return 0, 0
	}
	sky := p.exit.From.Weather()
	if p.exit.Def.Exposed {
		wind = sky.Wind.Climb
	}
	if sky.Rain && p.terrain.Skill() == def.RockClimbing {
		wet = p.climber.World.Rules.Weather.Wet
	}
	return wind, wet
}

func (p pitch) fallCheck() skills.Check {
	return skills.NewCheck("fall", p.climber.Rule(&p.climber.World.Rules.Climbing.Fall, nil), p.difficulty, p.climber.Statf(def.Dexterity))
}

// holds is the test to stay put, against a random part of the difficulty.
func (p pitch) holds(against *entity.Creature) bool {
	c := p.climber
	check := p.check("hold", c.World.Dice.Float64()*c.Rule(&c.World.Rules.Climbing.Hold, nil).Eval(p.difficulty))
	pass := check.Roll(c, against)
	p.teach(check)
	return pass
}

// teach lets the climber learn from a check, unless they are only scrabbling at the foot of what they cannot climb.
func (p pitch) teach(check skills.Check) {
	c := p.climber
	if _, canFall := p.firstDrop(); !canFall && p.chance() < c.World.Rules.Climbing.Hopeless {
		check.Drill(c, p.terrain.Skill())
	} else {
		check.Teach(c, p.terrain.Skill(), nil)
	}
}

// Route is a climb as a climber names it.
type Route struct {
	Way def.Direction
	// On chooses between a fixed rope and what it hangs on. Left out, the better chance decides.
	On def.Terrain
}

func (r Route) pitch(c *entity.Creature) (pitch, error) {
	way := r.Way
	exit, err := rooms.Passage(c, way)
	if err != nil {
		return pitch{}, err
	}
	if !exit.IsClimb() {
		return pitch{}, entity.Refuse("The way %s needs no climbing. Just go %s.", way, text.Command.Paint(way.String()))
	}
	switch {
	case r.On == "" || exit.Rope() == nil:
		return newPitch(c, exit), nil
	case r.On == def.Rope:
		return pitchOn(c, exit, def.Rope), nil
	default:
		return pitchOn(c, exit, exit.Def.Climb), nil
	}
}

// Climb makes one attempt at the climb that leads that way.
func Climb(c *entity.Creature, way def.Direction) error { return Route{Way: way}.Climb(c) }

// Climb makes one attempt at the route.
func (r Route) Climb(c *entity.Creature) error {
	p, err := r.pitch(c)
	if err != nil {
		return err
	}
	if c.Has(def.Rooted) {
		return c.World.HeldFast()
	}
	if departure, allowed := c.AskToLeave(p.exit); allowed && combat.Withdraw(c) {
		c.Resting = false
		c.Recover(c.World.Rules.Climbing.Recovery)
		p.attempt(departure)
		warnIfSpent(c)
	}
	return nil
}

// attempt spends the guild points and rolls the climb. The triggers on the exit run only for one who gets through.
func (p pitch) attempt(departure entity.Departure) {
	c, cost := p.climber, p.cost()
	if !skills.SpendGP(c, cost) {
		c.Tellf("You are too tired: the climb takes %d %s, and you have %d.", cost, c.World.Rules.Words.GP, c.GP())
		p.slip(nil)
		return
	}
	check := p.check("climb", p.difficulty)
	pass := check.Roll(c, nil)
	p.teach(check)
	switch {
	case pass:
		if departure.Run() {
			p.succeed()
		}
	case !skills.SpendGP(c, c.World.Dice.IntN(cost+1)):
		c.Tell("Your strength gives out.")
		p.slip(nil)
	case p.holds(nil):
		rooms.Narrate(c, p.stuck())
		tellBelayer(c, "tries a move, and comes back to try it again")
	default:
		p.slip(nil)
	}
}

func (p pitch) stuck() text.Template {
	if p.climber.Room.Def.Cling {
		return "{actor} [reach] for the next hold, [miss] it, and [hang] on."
	}
	return "{actor} [try] the climb, but [find] no way on, and [step] back."
}

func (p pitch) succeed() {
	c, way := p.climber, p.exit.Way
	var manner text.Template
	switch p.terrain.Skill() {
	case def.TreeClimbing:
		manner = "from branch to branch"
	case def.RopeClimbing:
		manner = "hand over hand"
	default:
		manner = "from hold to hold"
	}
	rooms.Narrate(c, "{actor} [climb] {1}, "+manner+".", way.String())
	if c.Player != nil && !p.exit.Descends() {
		c.Player.EditTally().Climbed += p.exit.Def.Height
	}
	c.Did(def.Climb)
	setOff(c)
	finished := p.advance()
	rooms.Cross(c, p.exit, "{actor} [climb] in from {1}.")
	tellBelayer(c, "has reached "+shortName(c.Room))
	if finished != nil {
		sign(c, finished)
	}
}
