package crafts

import (
	"slices"
	"strings"

	"cragwood/ext"
)

// Salvage is one thing that equipment is broken into. A piece gives all that apply to it.
type Salvage struct {
	Gives ext.ItemID `yaml:"gives" required:"true" doc:"The material."`
	Per   int        `yaml:"per" required:"true" min:"1" doc:"A piece gives one for each so much of its value."`
	Most  int        `yaml:"most" default:"1" min:"1" max:"20" doc:"The most that one piece gives."`
	Slots []ext.Slot `yaml:"slots" doc:"The slots of the pieces that give it. Left out, any piece does."`
}

func (s Salvage) from(piece ext.Kind) int {
	if piece.Slot == "" || len(s.Slots) > 0 && !slices.Contains(s.Slots, ext.Slot(piece.Slot)) {
		return 0
	}
	return min(piece.Value/s.Per, s.Most)
}

// salvageOf is what a kind of item gives, and the first rule by which it gives anything.
func salvageOf(game ext.Game, id ext.ItemID) (gives map[ext.ItemID]int, first *Salvage) {
	gives = map[ext.ItemID]int{}
	for _, rules := range Salvages.All(game) {
		for i, s := range rules {
			if n := s.from(game.Kind(id)); n > 0 {
				gives[s.Gives] += n
				if first == nil {
					first = &rules[i]
				}
			}
		}
	}
	return gives, first
}

func salvageVerb() ext.Verb {
	return ext.Verb{
		Name: "salvage", Synonyms: []string{"dismantle", "scrap"},
		Syntax: []string{"salvage <item> [confirm]"},
		Help: "Break up a piece of equipment in your pack, for materials. The more it is worth, the more it gives. " +
			"Starting kit, gifts and things left lying about give nothing. You are asked to confirm before a precious piece goes.",
		Waits: true, WholeWord: true, NeedsSight: true, Yields: true,
		Run: runSalvage,
	}
}

func runSalvage(c *ext.Call) error {
	me, game, words := c.Player, c.Player.Game(), c.Args
	confirmed := len(words) > 0 && words[len(words)-1] == "confirm"
	if confirmed {
		words = words[:len(words)-1]
	}
	if len(words) == 0 {
		return c.Usage()
	}
	piece, err := c.Carried(words...)
	if err != nil {
		return err
	}
	name, rules := piece.Name(), Section.Of(game)
	gives, _ := salvageOf(game, piece.ID())
	switch {
	case len(gives) == 0:
		return ext.Refuse("There is nothing worth saving in %s.", name)
	case !piece.Sellable():
		return ext.Refuse("There is nothing to be had from %s. Starting kit, gifts and things left lying about can't be salvaged.", name)
	case !confirmed && game.Kind(piece.ID()).Value >= rules.Precious:
		return ext.Refuse("That would destroy %s, for %s. If you mean it, type %s.",
			name, tally(game, gives), ext.Command.Paint("salvage "+strings.Join(words, " ")+" confirm"))
	}
	if err := atLeisure(me); err != nil {
		return err
	}
	var materials []ext.ItemID
	for _, id := range sortedIDs(gives) {
		materials = append(materials, slices.Repeat([]ext.ItemID{id}, gives[id])...)
	}
	if err := me.Make(materials, []ext.Item{piece}, "salvaged by "+me.Name()); err != nil {
		return err
	}
	me.Narrate("{actor} [break] up {1}, and [save] {2}.", name, tally(game, gives))
	me.Recover(rules.SalvageTime)
	me.Did("salvage")
	return nil
}
