package main

import (
	"embed"
	"errors"
	"time"

	"cragwood/ext"
)

//go:embed areas
var files embed.FS

// Spot is what a builder writes under a room's "fishing" key.
type Spot struct {
	Fish       []ext.ItemID `yaml:"fish" required:"true" doc:"What lives here. Each is as likely to bite as the next."`
	Difficulty float64      `yaml:"difficulty" default:"20" min:"0" max:"100" doc:"How hard a fish is to land."`
}

// Check is called by the loader, so "mud check" reports the file and line.
func (s Spot) Check() error {
	if len(s.Fish) == 0 {
		return errors.New("name at least one fish")
	}
	return nil
}

// Record is a character's career as an angler.
type Record struct {
	Caught   int
	Heaviest int // in grams
}

const (
	spot   = ext.RoomKey[Spot]("fishing")
	record = ext.Saved[Record]("fishing.record")
	bite   = ext.Timer[ext.Player, ext.ItemID]("fishing.bite")
)

func fishing() ext.Extension {
	return ext.Extension{
		Name: "fishing",
		Verbs: []ext.Verb{
			{Name: "fish", Waits: true, Run: cast, Help: "Cast a line, and stay put until something bites. `creel` shows how you have done."},
			{Name: "creel", Run: showRecord, Help: "See how many you have caught with `fish`, and the heaviest."},
		},
		Hooks: []ext.Hook{bite.Handle(land), ext.On(reelIn)},
		Keys:  []ext.Key{spot},
		Files: files,
	}
}

func cast(c *ext.Call) error {
	angler, dice := c.Player, c.Player.Game().Dice()
	water, ok := spot.Of(angler.Room())
	if !ok {
		return ext.Refuse("There is nothing to fish for here.")
	}
	if _, running := bite.Running(angler); running {
		return ext.Refuse("Your line is already in the water.")
	}
	bite.Set(angler, time.Duration(5+dice.IntN(10))*time.Second, water.Fish[dice.IntN(len(water.Fish))])
	angler.Narrate("{actor} [cast] a line.")
	return nil
}

// reelIn keeps a line from following its angler about.
func reelIn(e ext.Entered) {
	if _, running := bite.Running(e.Player); running {
		bite.Stop(e.Player)
		e.Player.Tell("You have left the water, so you wind in your line.")
	}
}

func land(angler ext.Player, kind ext.ItemID) {
	// A reload may have drained the pond since the cast.
	water, ok := spot.Of(angler.Room())
	if !ok || !angler.Check("climbing.rope", water.Difficulty) {
		angler.Narrate("{actor} [feel] a tug, and then the line goes slack.")
		return
	}
	fish, err := angler.Give(kind, "caught by "+angler.Name())
	if err != nil {
		angler.Tell("You have to throw one back. %v", err)
		return
	}
	grams := 200 + angler.Game().Dice().IntN(2000)
	angler.Narrate("{actor} [land] {1}.", fish.Name())

	// These changes are saved with the fish, before the angler reads of either.
	r := record.Of(angler)
	r.Caught++
	if grams > r.Heaviest {
		r.Heaviest = grams
		angler.Tell("%s", ext.Good.Paint("At "+ext.Count(grams, "gram")+", it is your best yet."))
	}
}

func showRecord(c *ext.Call) error {
	r := record.Of(c.Player)
	if r.Caught == 0 {
		return ext.Refuse("You have caught nothing yet.")
	}
	c.Player.Tell("You have caught %d. The heaviest was %s.", r.Caught, ext.Count(r.Heaviest, "gram"))
	return nil
}
