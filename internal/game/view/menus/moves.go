package menus

import (
	"fmt"
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// move is what an ability's button needs besides Char.Abilities.
type move struct {
	Command string `json:"command"`
	Cost    string `json:"cost"`
	Needs   need   `json:"needs,omitempty"`
}

type usable struct {
	word    string
	ability *def.Ability
}

type learnt struct {
	id      def.TechniqueID
	readied bool
}

func movesOf(c *entity.Creature) (moves []usable) {
	for word, ability := range c.Moves() {
		moves = append(moves, usable{word, ability})
	}
	return moves
}

func techniquesOf(c *entity.Creature) (techniques []learnt) {
	profile := c.Player.Profile()
	for _, id := range profile.Techniques {
		if c.World.Rules.Techniques[id] != nil {
			techniques = append(techniques, learnt{id, slices.Contains(profile.Readied, id)})
		}
	}
	return techniques
}

func needOf(a *def.Ability) need {
	switch {
	case a.Hold > 0:
		return needsWay
	case a.Aim == def.AtPlace:
		return needsPlace
	default:
		return ""
	}
}

func (w writer) move(u usable) move {
	words := &w.me.World.Rules.Words
	cost := fmt.Sprintf("%d %s", u.ability.Sap, words.Sap)
	if u.ability.Sap == 0 && u.ability.GP > 0 {
		cost = fmt.Sprintf("%d %s", u.ability.GP, words.GP)
	}
	return move{u.word, cost, needOf(u.ability)}
}

func (w writer) technique(l learnt) thing {
	d, word := w.me.World.Rules.Techniques[l.id], string(l.id)
	m := menu{writer: w}
	m.addNeeding(needOf(&d.Ability), l.readied && !d.Passive(), "Use", word)
	m.add(l.readied, "Set aside", "unready", word)
	m.add(!l.readied, "Ready", "ready", word)
	m.add(true, "About", "techniques", word)
	t := thing{Name: d.Name, Kind: techniqueKind, About: text.Plain(text.Backticks(d.Help)), Choices: m.choices}
	if l.readied {
		t.Note = "readied"
	}
	return t
}
