package combat_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

// bout is a game with the stock chances, in which one trial leaves no mark on the next.
type bout struct {
	*walkthrough.Game
	skills map[*entity.Creature][def.SkillCount]float64
}

// newBout plays a script that sets the scene, and remembers the skills of those in it.
func newBout(t *testing.T, script string) bout {
	t.Helper()
	files := walktest.SharedFiles(t, "testdata")
	delete(files, "rules/sure.yaml")
	b := bout{Game: walktest.Play(t, walktest.Load(t, files), t.Name(), script), skills: map[*entity.Creature][def.SkillCount]float64{}}
	b.Watch = nil
	for _, c := range b.World().Online {
		b.skills[c] = c.Skills()
	}
	return b
}

// trial has Ann type one attack and recover from it, and returns what she read of the attack.
func (b bout) trial(command string) []string {
	for c, skills := range b.skills {
		for skill, level := range skills {
			c.SetSkill(def.Skill(skill), level)
		}
		for _, near := range c.Room.Creatures {
			near.Restore()
		}
		for _, quiver := range c.Quivers() {
			quiver.Edit().Arrows = quiver.Traits.Capacity
		}
	}
	b.Read("ann")
	b.Type("ann", command)
	read := b.Read("ann")
	for _, c := range b.World().Online {
		b.Type(c.Name, "stop")
	}
	b.Wait(2 * def.Second)
	return read
}

// step is a check of a blow: its chance, and which result lets the blow go on.
type step struct {
	check  string
	chance float64
	goesOn bool
}

// expectSteps checks that each trial rolls the steps in order, stops at the
// first that ends the blow, and passes each as often as its chance says.
func (b bout) expectSteps(t *testing.T, command string, trials int, steps ...step) {
	t.Helper()
	seen := make([]walktest.Frequency, len(steps))
	for range trials {
		read := b.trial(command)
		rolls := walktest.Rolls(read)
		made := 0
		for i, want := range steps {
			if i >= len(rolls) || rolls[i].Check != want.check || math.Abs(rolls[i].Chance-want.chance) > 0.006 {
				t.Fatalf("roll %d is not %s at %.2f%% in %q", i+1, want.check, want.chance, read)
			}
			seen[i].Note(rolls[i].Pass)
			made++
			if rolls[i].Pass != want.goesOn {
				break
			}
		}
		_, damaged := damageIn(read)
		if landed := slices.ContainsFunc(rolls, func(r walktest.Roll) bool { return r.Check == "good" }); made != len(rolls) || landed != damaged {
			t.Fatalf("the blow did not end where its rolls did: %q", read)
		}
	}
	for i, want := range steps {
		seen[i].Expect(t, want.check, want.chance)
	}
}

var damageLine = regexp.MustCompile(`^\[damage\] (\d+) direct .*\((\d+) rolled`)

type dealt struct{ points, rolled int }

func damageIn(lines []string) (d dealt, ok bool) {
	for _, line := range lines {
		if m := damageLine.FindStringSubmatch(line); m != nil {
			d.points, _ = strconv.Atoi(m[1])
			d.rolled, _ = strconv.Atoi(m[2])
			return d, true
		}
	}
	return d, false
}

const swordsman = `
player ann tester
ann> rolls on
ann>> setstat me sword 50
ann>> setstat me archery 50
ann>> setstat me tactics 60
ann>> setstat me anatomy 90
ann>> goto range:two
ann>> load range:dummy
ann>> setstat dummy health 1000000
ann>> setstat dummy unarmed 45
ann>> setstat dummy parrying 45
ann>> setstat dummy tactics 40
ann>> setstat dummy dexterity 90
`

func TestStepsOfABlow(t *testing.T) {
	t.Parallel()
	newBout(t, swordsman).expectSteps(t, "kill dummy", 6000,
		step{"hit", 50 - 45 + 80, true},
		step{"evade", 5 + 90.0/30, false},
		step{"parry", 45 - 50 + 30, false},
		step{"good", 60 - 40 + 50, true},
		step{"critical", 90.0 / 10, true})
}

func TestStepsOfAnArrow(t *testing.T) {
	t.Parallel()
	newBout(t, swordsman+"ann>> goto range:mark\nann>> setstat me accuracy 7").expectSteps(t, "shoot dummy", 3000,
		step{"hit", 50 - 45 + 80 + 7 - 2*10, true},
		step{"evade", 5 + 90.0/30, false},
		step{"good", 60 - 40 + 50, true},
		step{"critical", 90.0 / 10, true})
}

func TestSomeoneSwingingSpoilsTheAim(t *testing.T) {
	t.Parallel()
	newBout(t, swordsman+`
ann>> load range:brute
ann> kill brute
until ann: The brute
ann> shoot dummy
ann: [roll] hit 60% ...- aim 25`)
}

func TestEmptyHandsUseTheUnarmedSkill(t *testing.T) {
	t.Parallel()
	newBout(t, `
player ann tester
ann> rolls on
ann> remove blade
ann>> setstat me sword 100
ann>> setstat me unarmed 7
ann>> goto range:mark
ann>> load range:dummy
ann> kill dummy
ann: [roll] hit 87%`)
}

func TestEvadeOfEachClass(t *testing.T) {
	t.Parallel()
	bases := map[def.ClassID]float64{"mage": 3, "druid": 3, "necromancer": 3, "knight": 5, "paladin": 5, "ranger": 5, "fighter": 8, "assassin": 15}
	for class, base := range bases {
		t.Run(string(class), func(t *testing.T) {
			t.Parallel()
			b := newBout(t, fmt.Sprintf(`
player ann tester
player bob %s
ann> rolls on
ann>> setstat me sword 100
ann>> setstat bob dexterity 45
ann>> goto pit:gate
bob>> goto pit:gate`, class))
			var evaded walktest.Frequency
			for range 500 {
				evade := walktest.Rolls(b.trial("kill bob"))[1]
				if evade.Check != "evade" || evade.Chance != base+1.5 {
					t.Fatalf("rolled %+v, want evade at %v%%", evade, base+1.5)
				}
				evaded.Note(evade.Pass)
			}
			evaded.Expect(t, "evade", base+1.5)
		})
	}
}

func TestDamageOfEachGradeOfHit(t *testing.T) {
	t.Parallel()
	b := newBout(t, swordsman+`
ann>> goto haven:square
ann>> load gear:sword
ann> wear plain sword
ann>> goto range:two`)
	least, most := math.MaxInt, 0
	var middling walktest.Frequency
	for range 6000 {
		read := b.trial("kill dummy")
		d, landed := damageIn(read)
		if !landed {
			continue
		}
		percent := 100
		switch rolls := walktest.Rolls(read); rolls[len(rolls)-1] {
		case walktest.Roll{Check: "good", Chance: 70}:
			percent = 50
		case walktest.Roll{Check: "critical", Chance: 9, Pass: true}:
			percent = 125
		}
		if want := (d.rolled*percent + 50) / 100; d.points != want {
			t.Fatalf("dealt %d, want %d: %q", d.points, want, read)
		}
		least, most = min(least, d.rolled), max(most, d.rolled)
		middling.Note(d.rolled == 12 || d.rolled == 13)
	}
	if least != 5 || most != 20 {
		t.Errorf("3d6+2 gave %d to %d", least, most)
	}
	middling.Expect(t, "12 or 13 on 3d6+2", 25)
}

func has(lines []string, part string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, part) })
}

func TestResistanceShrugsOffAndSoftens(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ arrow, stat, effect string }{
		{"poison", "poison_resist", "poison"},
		{"fire", "fire_resist", "burning"},
	} {
		t.Run(c.arrow, func(t *testing.T) {
			t.Parallel()
			b := newBout(t, swordsman+"ann>> setstat dummy "+c.stat+" 40")
			dummy := b.World().Room("range:two").Creatures[1]
			var resisted walktest.Frequency
			for range 1000 {
				dummy.RemoveEffect(def.EffectID(c.effect))
				if _, landed := damageIn(b.trial("shoot " + c.arrow + " dummy")); !landed {
					continue
				}
				took := dummy.Under(def.EffectID(c.effect))
				resisted.Note(!took)
				if took != has(b.Read("ann"), "[damage] 1 dot") {
					t.Fatalf("under %s is %v, and the damage says otherwise", c.effect, took)
				}
			}
			resisted.Expect(t, "resist", 40)
		})
	}
}

func TestArrowsStrayAndIgnite(t *testing.T) {
	t.Parallel()
	b := newBout(t, strings.Replace(swordsman, "range:two", "range:hay", 1)+"ann>> setstat dummy unarmed 80\nann>> goto range:copse")
	hay, lawn := b.World().Room("range:hay"), b.World().Room("range:lawn")
	var ignited, strayed walktest.Frequency
	for range 3000 {
		hay.Ground, lawn.Ground = entity.Ground{}, entity.Ground{}
		_, landed := damageIn(b.trial("shoot fire dummy"))
		ignited.Note(hay.Burning() || lawn.Burning())
		if !landed && (hay.Burning() || lawn.Burning()) {
			strayed.Note(lawn.Burning())
		}
	}
	ignited.Expect(t, "ignite", 25)
	strayed.Expect(t, "stray", 30)
}

func TestFleeing(t *testing.T) {
	t.Parallel()
	b := newBout(t, "player ann tester\nann>> goto range:mark\nann>> load range:brute")
	var fled walktest.Frequency
	for range 600 {
		b.trial("kill brute")
		b.World().Resident("ann").Restore()
		b.Type("ann", "flee north")
		fled.Note(has(b.Read("ann"), "You flee north!"))
		if b.World().Resident("ann").Room.ID != "range:mark" {
			b.TypeAsAdmin("ann", "goto range:mark")
		}
		b.Wait(def.Second)
	}
	fled.Expect(t, "flee", 55+60/2-10)
}

func TestItemsAreDrawnByShare(t *testing.T) {
	t.Parallel()
	game := walktest.Play(t, walktest.Load(t, walktest.SharedFiles(t, "testdata")), t.Name(), `
player ann tester
player bob tester
ann>> goto range:mark
bob>> goto range:mark
bob>> setstat me attack 900`)
	game.Watch = nil
	var won walktest.Frequency
	for range 600 {
		game.TypeAsAdmin("ann", "load range:sack")
		game.Type("ann", "kill sack")
		game.Type("bob", "kill sack")
		ann, bob := has(game.Read("ann"), "You win a pearl"), has(game.Read("bob"), "You win a pearl")
		won.Note(ann)
		if ann == bob {
			t.Fatal("the pearl did not have exactly one winner")
		}
		game.Wait(2 * def.Second)
	}
	won.Expect(t, "a third of the damage", 100.0/3)
}
