package ext_test

import (
	"testing"

	"cragwood/ext"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

// onTheField plays a script with Ann and Bob on the grass, where "spar" begins a bout with Bob.
func onTheField(t *testing.T, script string) *walkthrough.Game {
	t.Helper()
	spar := oneVerb("spar", func(c *ext.Call) error {
		bob, err := c.PlayerHere("bob")
		if err != nil {
			return err
		}
		return c.Player.StartBout(bob)
	})
	spar.Hooks = []ext.Hook{ext.On(func(e ext.BoutEnded) { e.Rival.Tell("It ends for %s by %d.", e.Player.Name(), e.How) })}
	g := walkthrough.NewGameWith(walktest.Load(t, walktest.Files{"areas/field.yaml": `area: field
name: The field
rooms:
  field: {name: The field, ground: grass, exits: {east: verge}}
  verge: {name: The verge}
items:
  keg: {name: a keg, bomb: {damage: 500d1, ignites: 100}}
  gust: {name: a gust, bomb: {do: [tell: A wind rises., {if: 'class("fighter")', then: [push: east, move: verge, charge: 5]}]}}
  thorn: {name: a thorn, use: {do: [damage: 10]}}
`}), compiled(t, spar), 1)
	if err := carryOn(g, "player ann necromancer\nplayer bob fighter\nann>> goto field:field\nbob>> goto field:field\n"+script); err != nil {
		t.Fatal(err)
	}
	walktest.CheckSaved(t, g)
	return g
}

func TestABoutTeachesNothingAndLeavesNoMark(t *testing.T) {
	t.Parallel()
	const setup = "ann>> setstat ann archery 60\nbob>> setstat bob attack -90\n"
	before, after := onTheField(t, setup), onTheField(t, setup+"ann> spar\nann> shoot fire at bob\nuntil ann: It ends for Bob by 0.")
	for _, c := range after.World().Online {
		if was := before.World().Resident(c.Name).Skills(); c.Skills() != was {
			t.Errorf("%s's skills went from %v to %v", c.Name, was, c.Skills())
		}
	}
	bob := after.World().Resident("bob")
	if bob.Health() != 100 || bob.Afflicted() || len(bob.Credits) > 0 || bob.BarredFromHavens() || bob.Room.Burning() || bob.Room.Scorched() {
		t.Errorf("Bob has %d health, the effects %v and %+v, in %+v", bob.Health(), bob.Effects(), bob.Body, bob.Room.Ground)
	}
}

func TestHealthThatIsDrainedInABoutDoesNotLast(t *testing.T) {
	t.Parallel()
	g := onTheField(t, "ann>> setstat ann dagger 100")
	ann := g.World().Resident("ann")
	ann.SetHealth(30)
	if got := says(g, "ann", "spar;drain bob"); ann.Health() <= 30 {
		t.Fatalf("Ann has drained nothing:\n%s", got)
	}
	g.Type("bob", "dash east")
	if ann.Health() != 30 {
		t.Errorf("Ann began with 30 health, and ends with %d", ann.Health())
	}
}

func TestABombInABoutKillsNeither(t *testing.T) {
	t.Parallel()
	for _, thrower := range []string{"ann", "bob"} {
		g := onTheField(t, thrower+">> load field:keg\nann> spar\n"+thrower+"> throw keg\nbob: It ends for Ann by 0.\nwait 5s")
		for _, c := range g.World().Online {
			if c.Health() != c.Stat(def.Health) || c.Room.ID != "field:field" {
				t.Errorf("after %s's bomb, %s has %d health in %s", thrower, c.Name, c.Health(), c.Room.ID)
			}
		}
	}
}

func TestARivalCannotBeMovedOrCharged(t *testing.T) {
	t.Parallel()
	g := onTheField(t, "ann>> load field:gust\nbob>> setstat bob coin 9\nann> spar\nann> throw gust\nbob: A wind rises.")
	if bob := g.World().Resident("bob"); bob.Room.ID != "field:field" || bob.Player.Coin() != 9 {
		t.Errorf("Bob is in %s with %d coins", bob.Room.ID, bob.Player.Coin())
	}
}

func TestHealthThatATriggerTakesIsReal(t *testing.T) {
	t.Parallel()
	g := onTheField(t, "ann>> load field:thorn\nann> spar\nann> use thorn\nbob: It ends for Ann by 2.")
	if ann := g.World().Resident("ann"); ann.Health() != ann.Stat(def.Health)-10 {
		t.Errorf("Ann has %d health", ann.Health())
	}
}
