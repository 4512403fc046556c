package ext_test

import (
	"testing/fstest"
	"time"

	"cragwood/ext"
)

// oneFile stands in for the folder that a real extension embeds.
func oneFile(path, yaml string) fstest.MapFS { return fstest.MapFS{path: {Data: []byte(yaml)}} }

func ExampleRoomKey() {
	type Thicket struct {
		Bears  ext.ItemID `yaml:"bears" required:"true" doc:"What can be picked here."`
		Thorns int        `yaml:"thorns" default:"2" min:"0" doc:"How many scratches that costs."`
	}
	const thicket = ext.RoomKey[Thicket]("thicket")
	forage := ext.Verb{Name: "forage", Help: "Look for fruit.", Run: func(c *ext.Call) error {
		here, ok := thicket.Of(c.Player.Room())
		if !ok {
			return ext.Refuse("Nothing grows here.")
		}
		fruit, err := c.Player.Give(here.Bears, "picked wild")
		if err != nil {
			return err
		}
		c.Player.Tell("You pick %s, and get %s.", fruit.Name(), ext.Count(here.Thorns, "scratch"))
		return nil
	}}
	area := oneFile("areas/hedge.yaml", `
area: hedge
rooms:
  lane: {name: A lane, thicket: {bears: sloe}}
items:
  sloe: {name: a sloe}`)
	show(ext.Extension{Name: "foraging", Verbs: []ext.Verb{forage}, Keys: []ext.Key{thicket}, Files: area}, `
		player ann ranger
		ann> forage
		ann>> goto hedge:lane
		ann> forage`)
	// Output:
	// ann> forage
	// ann: Nothing grows here.
	// ann>> goto hedge:lane
	// ann: A lane
	// ann: Exits: none
	// ann> forage
	// ann: You pick a sloe, and get 2 scratches.
}

func ExampleNPCKey() {
	const bounty = ext.NPCKey[int]("bounty")
	ask := ext.Verb{Name: "bounty", Syntax: []string{"bounty <someone>"}, Help: "Recall the price on a head.", Run: func(c *ext.Call) error {
		npc, err := c.NPCHere(c.Args...)
		if err != nil {
			return err
		}
		price, wanted := bounty.Of(npc)
		if !wanted {
			return ext.Refuse("There is no price on %s.", npc.Name())
		}
		c.Player.Tell("The price on %s is %s.", npc.Name(), c.Player.Game().Money(price))
		return nil
	}}
	area := oneFile("areas/heath.yaml", `
area: heath
npcs:
  tinker: {name: a tinker}
  outlaw: {name: an outlaw, bounty: 30}
  poacher: {name: a poacher, extends: outlaw}`)
	show(ext.Extension{Name: "bounties", Verbs: []ext.Verb{ask}, Keys: []ext.Key{bounty}, Files: area}, `
		player ann ranger
		ann>> load heath:tinker
		ann>> load heath:poacher
		ann> bounty tinker
		ann> bounty poacher`)
	// Output:
	// ann>> load heath:tinker
	// ann: A tinker appears.
	// ann>> load heath:poacher
	// ann: A poacher appears.
	// ann> bounty tinker
	// ann: There is no price on a tinker.
	// ann> bounty poacher
	// ann: The price on a poacher is 30 coins.
}

func ExampleItemKey() {
	const tune = ext.ItemKey[string]("tune")
	wind := ext.Verb{Name: "wind", Syntax: []string{"wind <item>"}, Help: "Wind up a toy.", Run: func(c *ext.Call) error {
		item, err := c.Carried(c.Args...)
		if err != nil {
			return err
		}
		plays, ok := tune.Of(item)
		if !ok {
			return ext.Refuse("That has no spring.")
		}
		c.Player.Narrate("{actor} [wind] {1}, and it plays {2}.", item.Name(), plays)
		return nil
	}}
	area := oneFile("areas/toys.yaml", `
area: toys
items:
  box: {name: a music box, tune: a slow waltz}`)
	show(ext.Extension{Name: "clockwork", Verbs: []ext.Verb{wind}, Keys: []ext.Key{tune}, Files: area}, `
		player ann ranger
		ann>> load toys:box
		ann> wind box`)
	// Output:
	// ann>> load toys:box
	// ann: You make a music box.
	// ann> wind box
	// ann: You wind a music box, and it plays a slow waltz.
}

func ExampleRuleKey() {
	type Ferry struct {
		Fare     int           `yaml:"fare" default:"2" min:"0" doc:"What one crossing costs."`
		Crossing time.Duration `yaml:"crossing" default:"30s" doc:"How long it takes."`
	}
	const ferry = ext.RuleKey[Ferry]("ferry")
	ask := ext.Verb{Name: "fares", Help: "Read the ferry's sign.", Run: func(c *ext.Call) error {
		rules := ferry.Of(c.Player.Game())
		c.Player.Tell("A crossing costs %s and takes %v.", ext.Count(rules.Fare, "coin"), rules.Crossing)
		return nil
	}}
	rules := oneFile("rules/ferry.yaml", "ferry: {fare: 5}")
	show(ext.Extension{Name: "ferry", Verbs: []ext.Verb{ask}, Keys: []ext.Key{ferry}, Files: rules}, `
		player ann ranger
		ann> fares`)
	// Output:
	// ann> fares
	// ann: A crossing costs 5 coins and takes 30s.
}

func ExampleNewAction() {
	const favour = ext.Saved[int]("shrine.favour")
	bless := ext.NewAction("bless", func(p ext.Player, amount int) error {
		*favour.Of(p) += amount
		p.Tell("Your favour rises to %d.", *favour.Of(p))
		return nil
	})
	area := oneFile("areas/shrine.yaml", `
area: shrine
items:
  beads:
    name: some beads
    triggers:
      - on: verb
        verb: pray
        do:
          - bless: 3`)
	show(ext.Extension{Name: "shrine", Actions: []ext.Action{bless}, Files: area}, `
		player ann ranger
		ann>> load shrine:beads
		ann> pray
		ann> pray`)
	// Output:
	// ann>> load shrine:beads
	// ann: You make some beads.
	// ann> pray
	// ann: Your favour rises to 3.
	// ann> pray
	// ann: Your favour rises to 6.
}

func ExampleNewFact() {
	crowd := ext.NewFact("crowd", func(p ext.Player, _ struct{}) int { return len(p.Game().Players()) })
	area := oneFile("areas/hunt.yaml", `
area: hunt
items:
  horn:
    name: a horn
    triggers:
      - on: verb
        verb: blow
        if: crowd >= 2
        do: {tell: Another horn answers yours.}
        else: {tell: Only the echo answers.}`)
	show(ext.Extension{Name: "hunt", Facts: []ext.Fact{crowd}, Files: area}, `
		player ann ranger
		ann>> load hunt:horn
		ann> blow
		player bob knight
		ann> blow`)
	// Output:
	// ann>> load hunt:horn
	// ann: You make a horn.
	// ann> blow
	// ann: Only the echo answers.
	// ann> blow
	// ann: Another horn answers yours.
}
