// Package crafts is gathering, recipes and salvage.
package crafts

import (
	"time"

	"cragwood/ext"
)

// The keys. They are exported for the tools, which read them from the definitions.
const (
	// Spots is what can be gathered in a room.
	Spots = ext.RoomKey[[]Spot]("gather")
	// Recipes is keyed by what each makes. "make" takes that id as it is.
	Recipes = ext.AreaKey[map[ext.ItemID]*Recipe]("recipes")
	// Salvages is what equipment can be broken into.
	Salvages = ext.AreaKey[[]Salvage]("salvage")
	// Section is the feature's part of the rules.
	Section = ext.RuleKey[Rules]("crafts")
)

// Rules is what is the same for every spot and recipe.
type Rules struct {
	Skills      []ext.SkillID `yaml:"skills" default:"sword" doc:"A recipe's skill is met by the best of these."`
	GatherTime  time.Duration `yaml:"gather_time" default:"5s" min:"0.1" max:"60" doc:"How long it takes to work a spot."`
	MakeTime    time.Duration `yaml:"make_time" default:"5s" min:"0.1" max:"60" doc:"How long it takes to make something."`
	SalvageTime time.Duration `yaml:"salvage_time" default:"2s" max:"60" doc:"The recovery after salvaging."`
	Precious    int           `yaml:"precious" default:"1000" min:"0" doc:"Salvage asks again before it breaks up a piece of this value or more."`
}

// Extension is the feature.
func Extension() ext.Extension {
	return ext.Extension{
		Name:  "crafts",
		Needs: Section,
		Keys:  []ext.Key{Section, Spots, Recipes, Salvages},
		Verbs: []ext.Verb{recipesVerb(), gatherVerb(), makeVerb(), salvageVerb()},
		Hooks: []ext.Hook{
			Spots.Describe(describeSpots), ext.On(announce),
			gathering.Handle(finishing(finishGathering)), making.Handle(finishing(finishMaking)),
		},
		Check: check,
	}
}
