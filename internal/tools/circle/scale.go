package circle

import (
	"cmp"
	"math"

	"cragwood/internal/base/dice"
)

// A Circle character grows some fiftyfold in hit points, and one here hardly at
// all, so these curves flatten large numbers. They are set so that 100 hit points
// stay 100, level 6 has a new character's skills, and a 1d8 sword is the starting one.

func scaleHealth(hitPoints dice.Dice) int {
	return clamp(round(4*math.Pow(max(0, hitPoints.Mean()), 0.7)), 5, 5000)
}

// scaleDamage gives six-sided dice whose mean is six times the root of the old mean.
func scaleDamage(count, sides int) dice.Dice {
	old := dice.Dice{Count: max(1, count), Sides: max(1, sides)}
	mean := min(6*math.Sqrt(old.Mean()), 40)
	d := dice.Dice{Count: int(mean / 4), Sides: 6}
	d.Bonus = round(mean - d.Mean())
	return d
}

// scaleAttack makes low-level mobs hit softly whatever they hold.
func scaleAttack(level, damageBonus int) int { return clamp(2*(level+damageBonus)-40, -40, 100) }

// scaleArmourClass takes 10 (naked) to -10 (best), or ten times that as some builders write it.
func scaleArmourClass(class int) int {
	if class < -20 || class > 20 {
		class /= 10
	}
	return clamp((10-class)*3/2, 0, 45)
}

// scaleAttribute takes 3 to 18, about 11 for most.
func scaleAttribute(score int) int { return clamp(50+(score-11)*5, 10, 100) }

func scaleCoin(gold int) int { return min(round(math.Pow(float64(max(0, gold)), 0.7)), 20_000) }

// scaleWeight gives less than the true kilograms, for things here are light and so are loads.
func scaleWeight(pounds int) float64 { return float64(clamp(pounds, 0, 5000)) / 5 }

func round(x float64) int { return int(math.Round(x)) }

func clamp[N cmp.Ordered](n, least, most N) N { return max(least, min(n, most)) }

func scaleLevel(level int) int { return clamp(5+level*5/2, 0, 100) }
