// Package match gives this game's nearest counterparts for a Diku world's numbers, spells and classes.
package match

import (
	"cmp"
	"math"

	"cragwood/internal/base/dice"
	"cragwood/internal/model/def"
)

// A Diku character grows some fiftyfold in hit points, and one here hardly at
// all, so these curves flatten large numbers. They are set so that 100 hit points
// stay 100, level 6 has a new character's skills, and a 1d8 sword is the starting one.

// Health is for a mob's hit points.
func Health(hitPoints dice.Dice) int {
	return Clamp(Round(4*math.Pow(max(0, hitPoints.Mean()), 0.7)), 5, 5000)
}

// Wound is for the hit points that a script takes from a player, who usually had some 250.
func Wound(hitPoints int) int {
	if hitPoints <= 10 {
		return hitPoints
	}
	return Round(2 * math.Pow(float64(hitPoints), 0.7))
}

// Damage gives six-sided dice whose mean is six times the root of the old mean.
func Damage(old dice.Dice) dice.Dice {
	old = dice.Dice{Count: max(1, old.Count), Sides: max(1, old.Sides)}
	mean := min(6*math.Sqrt(old.Mean()), 40)
	d := dice.Dice{Count: int(mean / 4), Sides: 6}
	d.Bonus = Round(mean - d.Mean())
	return d
}

// Attack makes low-level mobs hit softly whatever they hold.
func Attack(level, damageBonus int) int { return Clamp(2*(level+damageBonus)-40, -40, 100) }

// Defense takes an armour class from 10 (naked) to -10 (best), or ten times that as some builders write it.
func Defense(class int) int {
	if class < -20 || class > 20 {
		class /= 10
	}
	return Clamp((10-class)*3/2, 0, 45)
}

// Attribute takes 3 to 18, about 11 for most.
func Attribute(score int) int { return Clamp(50+(score-11)*5, 10, 100) }

// Coin is for a mob's gold and an object's cost.
func Coin(gold int) int { return min(Round(math.Pow(float64(max(0, gold)), 0.7)), 20_000) }

// Sum is for the gold that a script or a quest names. Its words usually name it too, so only a fortune is scaled.
func Sum(gold int) int {
	const fortune = 1000
	return min(gold, fortune) + Coin(gold-fortune)
}

// Practice is for experience that a script gives.
func Practice(experience int) def.Ticks {
	return def.Ticks(Clamp(Round(2*math.Sqrt(float64(max(0, experience)))), 1, 3600)) * def.Second
}

// Weight gives less than the true kilograms, for things here are light and so are loads.
func Weight(pounds float64) float64 { return math.Round(Clamp(pounds, 0, 5000)*20) / 100 }

// Skill is for a mob's level.
func Skill(level int) int { return Clamp(5+level*5/2, 0, def.MaxSkill) }

// Hours is for the game's own hours, by which lights and spells last.
func Hours(n int) def.Ticks { return def.Ticks(Clamp(n, 1, 10_000)) * 75 * def.Second }

// Round gives the nearest whole number.
func Round(x float64) int { return int(math.Round(x)) }

// Clamp holds n between two bounds.
func Clamp[N cmp.Ordered](n, least, most N) N { return max(least, min(n, most)) }
