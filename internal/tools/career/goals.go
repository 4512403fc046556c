package career

import (
	"fmt"
	"slices"

	"cragwood/internal/feature/contracts"
	"cragwood/internal/feature/feats"
)

// Goal is something new that a player has reached: a piece, a technique, an ability, a grade of contract or a feat.
type Goal struct {
	Hour float64 `json:"hour"`
	What string  `json:"what"`
}

// LongestWait is the most hours that pass with no new goal, and the hour at which that wait begins.
func (r Run) LongestWait() (hours, from float64) {
	last := 0.0
	for _, goal := range append(slices.Clip(r.Goals), Goal{Hour: r.Timeline[len(r.Timeline)-1].Hour}) {
		if goal.Hour-last > hours {
			hours, from = goal.Hour-last, last
		}
		last = goal.Hour
	}
	return hours, from
}

// noteGoals adds whatever the hero has reached since it was last called.
func (l *ledger) noteGoals() {
	hero := l.hero
	var reached []string
	for _, p := range hero.bought {
		reached = append(reached, p.Item)
	}
	for word := range hero.me.Moves() {
		reached = append(reached, word)
	}
	for grade := range saved(hero, contracts.Standing).Grade {
		reached = append(reached, fmt.Sprint("contracts of grade ", grade+1))
	}
	for _, id := range saved(hero, feats.Won) {
		reached = append(reached, "the feat "+string(id))
	}
	for _, what := range reached {
		if !l.reached[what] && hero.world.Now > 0 {
			l.run.Goals = append(l.run.Goals, Goal{hours(hero.world.Now), what})
		}
		l.reached[what] = true
	}
}

// noteContract counts one that the hero has taken, and how soon it came after one like it.
func (l *ledger) noteContract(c contracts.Contract) {
	l.run.Contracts++
	if last, seen := l.taken[c.Likeness()]; seen && c.Done == 0 && c.Flushed.IsZero() && (l.run.SoonestRepeat == 0 || l.run.Contracts-last < l.run.SoonestRepeat) {
		l.run.SoonestRepeat = l.run.Contracts - last
	}
	l.taken[c.Likeness()] = l.run.Contracts
}
