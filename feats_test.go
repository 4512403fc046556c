package cragwood_test

import (
	"io/fs"
	"regexp"
	"testing"

	"cragwood"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/feature/feats"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
)

// levelAt follows a skill from 20 through the hours at which a hunter reaches 50, 75 and 100.
func levelAt(hour float64, reached [3]float64) float64 {
	fromHour, fromLevel := 0.0, 20.0
	for i, toHour := range reached {
		toLevel := float64(50 + 25*i)
		if hour < toHour {
			return fromLevel + (toLevel-fromLevel)*(hour-fromHour)/(toHour-fromHour)
		}
		fromHour, fromLevel = toHour, toLevel
	}
	return def.MaxSkill
}

func TestFeatsKeepComing(t *testing.T) {
	t.Parallel()
	const contractsAnHour, lastHour, longestWait = 10, 60, 3.0
	pace := map[def.SkillID][3]float64{
		def.Sword.ID(): {4.8, 19, 58}, def.Tactics.ID(): {4.2, 16, 42}, def.Parrying.ID(): {4.5, 16, 40}, def.Anatomy.ID(): {5.7, 19, 45},
	}
	world := stockWorld(t)
	for _, killsAnHour := range []float64{150, 200, 250} {
		game := walkthrough.NewGame(world, 1)
		ann := game.Create("ann", "fighter")
		var won int
		var wonAt, longest float64
		for contracts := 1; contracts <= contractsAnHour*lastHour; contracts++ {
			hour := float64(contracts) / contractsAnHour
			for skill, reached := range pace {
				ann.SetLevel(skill, levelAt(hour, reached))
			}
			ann.Player.EditTally().Kills = int(hour * killsAnHour)
			ann.Did("contract")
			game.World().RunEvents()
			longest = max(longest, hour-wonAt)
			if now := len(*entity.ValueOf[[]feats.ID](ann.Player.Tables().Single(string(feats.Won)))); now > won {
				won, wonAt = now, hour
			}
			game.Wait(def.Tick)
		}
		t.Logf("at %.0f kills an hour: %d feats, and a longest wait of %.1f hours", killsAnHour, won, longest)
		if longest > longestWait+1e-9 {
			t.Errorf("at %.0f kills an hour, want a feat every %.0f hours", killsAnHour, longestWait)
		}
	}
}

// The loader lets any id through, since the area that has the feat may have been left out.
func TestTheStockWorldAsksOnlyForFeatsThatItHas(t *testing.T) {
	t.Parallel()
	names, err := fs.Glob(cragwood.Stock(), "areas/*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var all []byte
	for _, name := range names {
		data, err := fs.ReadFile(cragwood.Stock(), name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, data...)
	}
	defined := map[string]int{}
	for _, m := range regexp.MustCompile(`(?m)^  - id: (\S+)\n(?:    after: .*\n)?    name: .*\n    goal:`).FindAllSubmatch(all, -1) {
		defined[string(m[1])]++
	}
	asked := regexp.MustCompile(`\bfeat\("([^"]*)"\)`).FindAllSubmatch(all, -1)
	if len(asked) == 0 {
		t.Fatal("nothing asks for a feat")
	}
	for _, m := range asked {
		if defined[string(m[1])] != 1 {
			t.Errorf("%d feats have the id %s", defined[string(m[1])], m[1])
		}
	}
}

// BenchmarkFeatsAfterADeed is the cost of testing a veteran's open feats, and saving the count.
func BenchmarkFeatsAfterADeed(b *testing.B) {
	world, problems := content.Load(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary()})
	if err := problems.Err(); err != nil {
		b.Fatal(err)
	}
	game := walkthrough.NewGame(world, 1)
	ann := game.Create("ann", "fighter")
	ann.SetLevel(def.Sword.ID(), 80)
	ann.Player.EditTally().Kills = 5000
	for b.Loop() {
		ann.Did("purchase")
		game.World().RunEvents()
		game.Wait(def.Tick)
	}
}
