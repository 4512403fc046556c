// Package contracts is work that never runs out. Builders write templates, the notice board draws
// each player's offers from those of their grade, and the pay comes the moment that one is done.
package contracts

import (
	"time"

	"cragwood/ext"
)

// What is kept. A simulated player reads it too, as a real one reads the board.
const (
	// Held is the contracts that a character has taken.
	Held = ext.Table[Contract]("contracts.held")
	// Offers is what the board has for them.
	Offers = ext.Saved[Board]("contracts.board")
	// Standing is how far they have come.
	Standing = ext.Saved[Record]("contracts.standing")
)

// Record is a character's standing.
type Record struct {
	// Grade counts from 1, and is 0 until they have the skill for the first. It never falls.
	Grade int `json:"grade"`
	Done  int `json:"done"`
}

// Contract is one job. It has all that it needs to be finished, whatever becomes of its template.
type Contract struct {
	Grade int    `json:"grade"`
	Says  string `json:"says,omitempty"`
	Pay   int    `json:"pay"`
	Kind  Kind   `json:"kind"`

	NPC  ext.NPCID  `json:"npc,omitempty"`
	Item ext.ItemID `json:"item,omitempty"`
	// At is where. It is empty for what is brought to a board.
	At    ext.RoomID   `json:"at,omitempty"`
	Field []ext.RoomID `json:"field,omitempty"`
	Count int          `json:"count"`
	// Name and Twist are a named beast's.
	Name  string `json:"name,omitempty"`
	Twist string `json:"twist,omitempty"`

	// Offered is when it went up on the board, and Flushed when its beast last came out.
	Offered time.Time `json:"offered"`
	Flushed time.Time `json:"flushed,omitzero"`
	// Done counts up to Count. Owed is the holder's part of the pay for that.
	Done int     `json:"done,omitempty"`
	Owed float64 `json:"owed,omitempty"`
}

// Kind is what a contract asks for.
type Kind string

// The kinds.
const (
	Slay  Kind = "slay"
	Cull  Kind = "cull"
	Bring Kind = "bring"
	Burn  Kind = "burn"
)

// Extension is the feature.
func Extension() ext.Extension {
	return ext.Extension{
		Name:  "contracts",
		Needs: rulesKey,
		Keys:  []ext.Key{rulesKey, templatesKey},
		Verbs: []ext.Verb{verb()},
		Check: check,
		Hooks: []ext.Hook{
			ext.On(func(e ext.LoggedIn) { promote(e.Player) }),
			ext.On(func(e ext.Subscribed) { publish(e.Player) }),
			ext.On(func(e ext.Entered) { arrive(e.Player) }),
			ext.On(advertise),
			ext.On(func(e ext.Progressed) { promote(e.Player) }),
			ext.On(countKill),
			ext.On(countFire),
			hunts.Handle(func(ext.Player, []hunt) {}),
		},
		Facts: []ext.Fact{ext.NewFact("contract_grade", func(p ext.Player, _ struct{}) int { return Standing.Of(p).Grade })},
	}
}

// advertise points out the contracts to one who reads the board's notices, if there are any that they could take.
func advertise(e ext.Did) {
	if e.Deed == "read-board" && Standing.Of(e.Player).Grade > 0 {
		e.Player.Tell("There is paid work on it too: type %s.", ext.Command.Paint("contracts"))
	}
}

// skill is the best of those that the grades go by.
func skill(p ext.Player) (best int) {
	for _, id := range rulesKey.Of(p.Game()).Skills {
		best = max(best, p.Skill(string(id)))
	}
	return best
}

// promote raises a player to the grade that their skill has earned, and returns their grade.
func promote(p ext.Player) int {
	grades, level, earned := rulesKey.Of(p.Game()).Grades, skill(p), 0
	for earned < len(grades) && grades[earned].Skill <= level {
		earned++
	}
	if earned == 0 {
		return 0 // a newcomer has nothing saved
	}
	standing := Standing.Of(p)
	if earned > standing.Grade {
		standing.Grade = earned
		p.Tell("%s Type %s at the notice board.", ext.Good.Paint("Word has got about: you can now take "+grades[earned-1].Name+" contracts."), ext.Command.Paint("contracts"))
		p.Did("contract-grade")
	}
	return min(standing.Grade, len(grades))
}
