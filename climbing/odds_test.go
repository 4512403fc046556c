package climbing_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough/walktest"
)

// attempt is what came of one try.
type attempt struct {
	rolls []walktest.Roll
	spent int
	room  def.RoomID
}

// attempts tries the top pitch many times from the same state. With rock 30 and
// dexterity 20, D is 200: 20 GP, a 25% climb, and a 50% fall.
func attempts(t *testing.T, gp int) (tries []attempt, assessment string) {
	t.Helper()
	game := walktest.Play(t, walktest.Load(t, walktest.SharedFiles(t, "testdata")), t.Name(), `
player ann tester
ann> rolls on
ann>> setstat me dexterity 20`)
	game.Watch = nil
	ann := game.World().Resident("ann")
	reset := func() {
		game.Wait(2 * def.Second)
		ann.Place(game.World().Room("crag:high"))
		ann.Restore()
		ann.SetSkill(def.RockClimbing, 30)
		ann.SetGP(gp)
		game.Read("ann")
	}
	for range 6000 {
		reset()
		game.Type("ann", "climb up")
		tries = append(tries, attempt{walktest.Rolls(game.Read("ann")), gp - ann.GP(), ann.Room.ID})
	}
	reset()
	game.Type("ann", "climb up assess")
	return tries, strings.Join(game.Read("ann"), "\n")
}

func (a attempt) steps() string {
	var steps []string
	for _, roll := range a.rolls {
		steps = append(steps, roll.Check+map[bool]string{true: "+", false: "-"}[roll.Pass])
	}
	return strings.Join(steps, " ")
}

func TestStepsOfAClimb(t *testing.T) {
	t.Parallel()
	tries, _ := attempts(t, 50)
	endsIn := map[string]def.RoomID{
		"climb+": "crag:top", "climb- hold+": "crag:high", "climb- hold- fall-": "crag:high", "climb- hold- fall+": "crag:foot",
	}
	var climbed, held, fell, cheapFailure walktest.Frequency
	var extras []int
	for _, try := range tries {
		if room, ok := endsIn[try.steps()]; !ok || room != try.room {
			t.Fatalf("%q ended in %s", try.steps(), try.room)
		}
		climbed.Note(try.rolls[0].Pass)
		if try.rolls[0].Pass {
			if try.spent != 20 {
				t.Fatalf("a pass cost %d GP, want 20", try.spent)
			}
			continue
		}
		extras = append(extras, try.spent-20)
		cheapFailure.Note(try.spent-20 < 7)
		// Against 0 to D / 2, the chance runs from 125 down to 75.
		held.Note(try.rolls[1].Pass)
		if try.rolls[1].Chance < 75 {
			t.Fatalf("hold at %v%%", try.rolls[1].Chance)
		}
		if len(try.rolls) == 3 && try.rolls[2].Chance != 50 {
			t.Fatalf("fall at %v%%, want 50%%", try.rolls[2].Chance)
		}
		fell.Note(try.room == "crag:foot")
	}
	if slices.Min(extras) != 0 || slices.Max(extras) != 20 {
		t.Errorf("a failure cost a further %d to %d GP, want 0 to 20", slices.Min(extras), slices.Max(extras))
	}
	climbed.Expect(t, "climb", 50+(5*30-200)/2)
	cheapFailure.Expect(t, "a further cost under 7", 100.0/3)
	held.Expect(t, "hold", (100+87.5)/2)
	fell.Expect(t, "fall after a failure", (100-(100+87.5)/2)/2)
}

func TestAFailureThatCannotBePaidSkipsTheHold(t *testing.T) {
	t.Parallel()
	tries, assessment := attempts(t, 26)
	var unpaid, fellUnpaid, fell walktest.Frequency
	for _, try := range tries {
		fell.Note(try.room == "crag:foot")
		if try.rolls[0].Pass {
			continue
		}
		unpaid.Note(try.rolls[1].Check == "fall")
		if try.rolls[1].Check == "fall" {
			fellUnpaid.Note(try.room == "crag:foot")
		}
	}
	unpaid.Expect(t, "a further cost over the 6 GP that are left", 100*14.0/21)
	fellUnpaid.Expect(t, "fall", 5*200/20)

	stated := regexp.MustCompile(`risk of a fall is (\d+)%`).FindStringSubmatch(assessment)
	if stated == nil {
		t.Fatalf("no risk in %q", assessment)
	}
	risk, _ := strconv.ParseFloat(stated[1], 64)
	fell.Expect(t, "the risk that assess gives", risk)
}
