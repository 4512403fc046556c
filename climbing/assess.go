package climbing

import (
	"fmt"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Assess sizes up the climb that leads that way. It costs nothing.
func Assess(c *entity.Creature, way def.Direction) (string, error) { return Route{Way: way}.Assess(c) }

// Assess sizes up the route.
func (r Route) Assess(c *entity.Creature) (string, error) {
	p, err := r.pitch(c)
	if err != nil {
		return "", err
	}
	c.Did(def.Assess)
	chance := p.chance()
	lines := []string{
		fmt.Sprintf("The %s climb %s looks %s: %s m, difficulty %s.",
			p.terrain, r.Way, verdict(chance), formula.Number(p.exit.Def.Height), formula.Number(p.difficulty)),
		fmt.Sprintf("It costs %d %s, and you have %d. Your chance is %s.", p.cost(), c.World.Rules.Words.GP, c.GP(), percent(chance)),
	}
	wind, wet := p.weather()
	if wind > 0 {
		lines = append(lines, "It is exposed, and the wind has taken "+formula.Number(wind)+" from that.")
	}
	if wet > 0 {
		lines = append(lines, "The rock is wet, which has taken "+formula.Number(wet)+" from that.")
	}
	if b := p.belay(); b.above {
		lines = append(lines, b.by.Name+" has a tight rope on you, which has added "+formula.Number(c.World.Rules.Climbing.TightRope)+".")
	}
	if c.GP() < p.cost() {
		lines = append(lines, text.Warning.Paint("You are too tired for it now, and would fail."))
	}
	lines = append(lines, p.risk())
	if first, canFall := p.firstDrop(); canFall && p.belay().by != nil {
		b := p.belay()
		lines = append(lines, fmt.Sprintf("%s has your rope, with a chance of %s to hold a fall.", b.by.Name, percent(b.check(planFall(first)).Chance())))
	}
	if p.exit.To.Def.Cling && !p.exit.From.Def.Cling && !restsAt(c, p.exit.To) && c.World.Rules.Climbing.ClingRegen == 0 {
		lines = append(lines, fmt.Sprintf("There is no rest at the end of it. %s sizes up the whole way.", text.Command.Paint("assess route")))
	}
	if p.exit.Rope() != nil {
		lines = append(lines, p.otherLine())
	}
	stowed := p
	stowed.hands, stowed.difficulty = 0, p.difficultyWith(0, p.exit.Descends())
	if stowed.difficulty < p.difficulty {
		lines = append(lines, fmt.Sprintf("It would help to %s your %s: your chance would be %s.",
			text.Command.Paint("stow"), text.Bare(c.InHand().Name()), percent(stowed.chance())))
	}
	return strings.Join(lines, "\n"), nil
}

// Odds is the percent chance that c would pass the climb, and its cost in guild points.
func Odds(c *entity.Creature, exit *entity.Exit) (chance float64, cost int) {
	p := newPitch(c, exit)
	return p.chance(), p.cost()
}

// otherLine offers the choice that a fixed rope gives.
func (p pitch) otherLine() string {
	other := pitchOn(p.climber, p.exit, def.Rope)
	if p.terrain == def.Rope {
		other = pitchOn(p.climber, p.exit, p.exit.Def.Climb)
	}
	command := fmt.Sprintf("climb %s %s", other.terrain, p.exit.Way)
	return fmt.Sprintf("With %s, your chance would be %s.", text.Command.Paint(command), percent(other.chance()))
}

func verdict(chance float64) string {
	switch {
	case chance >= 90:
		return "easy"
	case chance >= 65:
		return "fair"
	case chance >= 35:
		return "hard"
	case chance > 0:
		return "desperate"
	default:
		return "beyond you"
	}
}

func percent(chance float64) string {
	if chance > 0 && chance < 1 {
		return "under 1%"
	}
	return fmt.Sprintf("%d%%", int(chance+1e-9))
}

func (p pitch) risk() string {
	c := p.climber
	first, canFall := p.firstDrop()
	switch {
	case !canFall && c.Room.Def.Cling:
		return "There is nothing below you, so there is no risk of a fall."
	case !canFall:
		return "You start from firm footing, so there is no risk of a fall."
	case c.Room.Piton() != nil:
		return "The piton here would stop a fall."
	}
	first.NoFloat = first.NoFloat || p.exit.Def.NoFloat
	f := planFall(first)
	risk := fmt.Sprintf("The risk of a fall is %s: %s m", percent(p.fallChance()), formula.Number(f.metres))
	if f.cushioned(c) {
		return risk + ", and you would float down unhurt."
	}
	damage := p.fallDamage()
	risk += fmt.Sprintf(", for %d damage.", damage)
	if f.noFloat {
		risk += " Floating will not help here."
	}
	if damage >= c.Health() {
		risk += " " + text.Harm.Paint("It would kill you.")
	}
	return risk
}

// fallChance is the percent chance that one attempt ends in a fall, through all the steps.
func (p pitch) fallChance() float64 {
	c, cost := p.climber, p.cost()
	if c.GP() < cost {
		return p.fallCheck().Chance()
	}
	return max(0, (1-p.chance()/100)*(1-canPay(c.GP()-cost, cost)*p.holdChance())*p.fallCheck().Chance())
}

// holdChance is the chance, from 0 to 1, of holding on. Its difficulty is uniform, so it is averaged over samples.
func (p pitch) holdChance() (hold float64) {
	const samples = 100
	c := p.climber
	hardest := c.Rule(&c.World.Rules.Climbing.Hold, nil).Eval(p.difficulty)
	for i := range samples {
		hold += p.check("hold", hardest*(float64(i)+0.5)/samples).Chance()
	}
	return hold / 100 / samples
}
