package skills_test

import (
	"math"
	"testing"
	"time"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
	"cragwood/skills"
)

const yard = `area: yard
name: The yard
rooms:
  yard: {name: The yard}
npcs:
  post: {name: a post, behaviour: passive}
`

func newPupil(t *testing.T) *entity.Creature {
	t.Helper()
	pupil := walkthrough.NewGame(walktest.Load(t, walktest.Files{"areas/yard.yaml": yard}), 1).Create("ann", "fighter")
	pupil.SetSkill(def.Sword, 20)
	return pupil
}

// practise makes a check of some chance every two seconds until the sword
// skill reaches a level, or 200 hours have passed.
func practise(pupil *entity.Creature, chance, level float64, against *entity.Creature) time.Duration {
	w := pupil.World
	check, start := skills.NewCheck("good", &w.Rules.Melee.Good, chance, 50), w.Now
	for pupil.Skill(def.Sword) < level && (w.Now-start).Duration() < 200*time.Hour {
		w.Now += 2 * def.Second
		check.Teach(pupil, def.Sword, against)
	}
	return (w.Now - start).Duration()
}

// TestPaceOfLearning is of unbroken even fights. A hunter, who also meets weak foes, is slower.
func TestPaceOfLearning(t *testing.T) {
	t.Parallel()
	const evenFight = 80
	pupil := newPupil(t)
	toFifty := practise(pupil, evenFight, 50, nil)
	if toFifty < 4*time.Hour || toFifty > 6*time.Hour {
		t.Errorf("50 took %s, want about five hours", toFifty)
	}
	if toHundred := toFifty + practise(pupil, evenFight, 100, nil); toHundred < 35*time.Hour || toHundred > 45*time.Hour {
		t.Errorf("100 took %s, want about forty hours", toHundred)
	}
	practise(pupil, evenFight, 101, nil)
	if pupil.Skills()[def.Sword] != 100 {
		t.Errorf("the skill went on to %v", pupil.Skills()[def.Sword])
	}
}

func TestAnEvenChanceTeachesFastest(t *testing.T) {
	t.Parallel()
	hopeless, even, sure := practise(newPupil(t), -30, 30, nil), practise(newPupil(t), 50, 30, nil), practise(newPupil(t), 130, 30, nil)
	if even*2 > hopeless || even*2 > sure || hopeless > 10*time.Hour {
		t.Errorf("30 took %s at odds of -30, %s at 50 and %s at 130", hopeless, even, sure)
	}
}

func TestAPassiveTargetTeachesOnlyTo30(t *testing.T) {
	t.Parallel()
	pupil := newPupil(t)
	w := pupil.World
	practise(pupil, 50, 31, w.NewNPC(w.Defs.NPCs["yard:post"], w.Room("yard:yard")))
	if pupil.Skills()[def.Sword] != 30 {
		t.Errorf("the skill is %v", pupil.Skills()[def.Sword])
	}
}

func TestGuildPoints(t *testing.T) {
	t.Parallel()
	walktest.Play(t, walktest.Load(t, nil), t.Name(), `
player ann fighter
ann>> setstat me adventuring.points 33
ann>> setstat me gp 70
wait 5s
ann> score
ann: GP 75/83
wait 1m
ann> score
ann: GP 83/83`)
}

func TestSparringTeachesATenthAsMuch(t *testing.T) {
	t.Parallel()
	game := walktest.Play(t, walktest.Load(t, walktest.Files{"areas/yard.yaml": yard + "  ox: {name: an ox}\npvp: true\n"}), t.Name(), `
player ann fighter
player bob fighter
player cat fighter
ann>> goto yard:yard
bob>> goto yard:yard
cat>> goto yard:yard
cat>> load yard:ox
cat>> setstat ox unarmed 24
wait 20s
cat> kill ox
cat! You learn little
ann> kill bob
ann: You learn little by fighting players`)
	learnt := func(name string) float64 { return game.World().Resident(name).ExactLevel(def.Sword.ID()) - 22 }
	if sparring, hunting := learnt("ann"), learnt("cat"); math.Abs(10*sparring-hunting) > 1e-9 || hunting == 0 {
		t.Errorf("the same blow taught %v against a player and %v against a monster", sparring, hunting)
	}
}
