package sim

import (
	"errors"
	"maps"
	"slices"

	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
)

// Standing is how one class fares, in percent of duels won, with starting kit.
type Standing struct {
	Class   def.ClassID             `json:"class"`
	Overall float64                 `json:"overall"`
	Against map[def.ClassID]float64 `json:"against"`
	// Seconds is the mean length of its duels.
	Seconds float64 `json:"seconds"`
}

// Classes has each class duel each other one runs times. Both fight as style does, whose class is ignored.
func Classes(defs *def.Content, extensions *plugin.Set, style Fighter, runs int, seed uint64) ([]Standing, error) {
	var table []Standing
	for _, class := range slices.Sorted(maps.Keys(defs.Rules.Classes)) {
		table = append(table, Standing{Class: class, Against: map[def.ClassID]float64{}})
	}
	if len(table) < 2 {
		return nil, errors.New("the game has only one class, so there is none for it to duel")
	}
	others := float64(len(table) - 1)
	score := func(s *Standing, foe def.ClassID, won, seconds float64) {
		s.Against[foe] = won
		s.Overall += won / others
		s.Seconds += seconds / others
	}
	for i := range table {
		for j := range i {
			duel := Fight{Extensions: extensions, Hero: style, Rival: style, Heroes: 1, Foes: 1}
			duel.Hero.Class, duel.Rival.Class = table[i].Class, table[j].Class
			report, err := duel.Run(defs, runs, seed+uint64(i*len(table)+j))
			if err != nil {
				return nil, err
			}
			score(&table[i], table[j].Class, report.Won, report.Seconds.Mean)
			score(&table[j], table[i].Class, report.Lost, report.Seconds.Mean)
		}
	}
	return table, nil
}
