// Package skills rolls checks, shows their arithmetic, and makes skills grow by use.
package skills

import (
	"fmt"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
)

// Check is a chance that has been worked out and not yet rolled. It keeps its
// working in fixed arrays, so that a roll which nobody watches allocates nothing.
type Check struct {
	name     string
	formula  *formula.Formula
	values   [3]float64
	extras   [5]extra
	extraLen int
	sum      float64
}

type extra struct {
	label  string
	points float64
}

// NewCheck works out the named chance from a formula and its values.
func NewCheck(name string, f *formula.Formula, values ...float64) Check {
	c := Check{name: name, formula: f, sum: f.Eval(values...)}
	copy(c.values[:], values)
	return c
}

// Plus adds points to the chance for a stated reason. A check takes five such reasons.
func (c Check) Plus(reason string, points float64) Check {
	if points != 0 {
		c.extras[c.extraLen] = extra{reason, points}
		c.extraLen++
		c.sum += points
	}
	return c
}

// Chance is the percent chance of a pass.
func (c Check) Chance() float64 { return max(0, min(c.sum, 100)) }

// Roll makes the check for by. Both by and against, who may be nil, see the arithmetic if they want to.
func (c Check) Roll(by, against *entity.Creature) (pass bool) {
	pass = by.World.Dice.Chance(c.Chance())
	if by.WatchesRolls() {
		by.Tell(c.explain(pass))
	}
	if against != by && against.WatchesRolls() {
		against.Tell(c.explain(pass))
	}
	return pass
}

func (c Check) explain(pass bool) string {
	outcome := "fail"
	if pass {
		outcome = "pass"
	}
	var working strings.Builder
	working.WriteString(c.formula.Explain(c.values[:]...))
	for _, e := range c.extras[:c.extraLen] {
		sign := "+"
		if e.points < 0 {
			sign, e.points = "-", -e.points
		}
		fmt.Fprintf(&working, " %s %s %s", sign, e.label, formula.Number(e.points))
	}
	return text.Faint.Paint(fmt.Sprintf("[roll] %s %s%% %s (%s)", c.name, formula.Number(c.Chance()), outcome, &working))
}
