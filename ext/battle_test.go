package ext_test

import (
	"testing"
	"time"

	"cragwood/ext"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestAnNPCThatMarchesStaysWithNobodyAbout(t *testing.T) {
	t.Parallel()
	world := walktest.Load(t, walktest.Files{"areas/moor.yaml": `area: moor
rooms:
  camp: {name: The camp, exits: {north: ford}}
  ford: {name: The ford, exits: {north: fort}}
  fort: {name: The fort}
npcs:
  troll: {name: a troll, skills: {unarmed: 50, rock: 10}}
`})
	march := oneVerb("march", func(c *ext.Call) error {
		camp, _ := c.Player.Game().Room("moor:camp")
		fort, _ := c.Player.Game().Room("moor:fort")
		troll, _ := camp.SpawnVariant("moor:troll", time.Hour, ext.Variant{Shift: -20})
		troll.March(fort)
		return nil
	})
	g := walkthrough.NewGameWith(world, compiled(t, march), 1)
	if err := carryOn(g, "player ann ranger\nann> march\nwait 3m"); err != nil {
		t.Fatal(err)
	}
	troll := g.World().NPCs()[0]
	if troll.Room.ID != "moor:fort" || troll.Skill(def.Unarmed) != 30 || troll.Skill(def.RockClimbing) != 1 {
		t.Errorf("it is in %s, with the skills %v", troll.Room.ID, troll.Mind.SkillOverrides)
	}
}

func TestDiedAndIdle(t *testing.T) {
	t.Parallel()
	watch := oneVerb("idlers", func(c *ext.Call) error {
		for _, p := range c.Player.Game().Players() {
			c.Player.Tell("%s is idle: %t.", p.Name(), p.Idle())
		}
		return nil
	})
	watch.Hooks = []ext.Hook{ext.On(func(e ext.Died) { e.Player.Tell("You fell in %s.", e.Room.ID()) })}
	playWith(t, `
player ann ranger
wait 6m
player bob ranger
player cat ranger
drop cat
ann> idlers
ann: Ann is idle: true.
ann: Bob is idle: false.
ann: Cat is idle: true.
ann>> slay bob
bob: You fell in haven:square.`, watch)
}
