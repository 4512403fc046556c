package cragwood_test

import (
	"slices"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/career"
	"cragwood/internal/tools/sim"
)

// These tests are short runs of the commands under "Balance" in docs/rules.md. If one fails
// after a change, run its command there before tuning anything: it has more seeds.

// careers plays some styles, and returns their reports in the same order.
func careers(t *testing.T, c career.Career, seeds []uint64, names ...string) []career.Report {
	t.Helper()
	styles, err := career.FindStyles(names...)
	if err != nil {
		t.Fatal(err)
	}
	reports, err := c.Run(t.Context(), stockWorld(t), styles, seeds)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range reports {
		t.Logf("%s: %.0f coins and %.1f skill points an hour", r.Style, r.Coin.Mean, r.Learning.Mean)
		if r.NoChance != "" {
			t.Fatalf("%s was not played: %s", r.Style, r.NoChance)
		}
	}
	return reports
}

func veteran(class def.ClassID, length def.Ticks) career.Career {
	return career.Career{Class: class, Level: 70, Coin: 10_000, Victims: 3, Length: length}
}

func TestNoShortcutPays(t *testing.T) {
	t.Parallel()
	seeds := []uint64{1, 2}
	for _, reports := range [][]career.Report{
		careers(t, career.Career{Class: "ranger", Length: def.Hour}, seeds, "plain", "alts", "perch", "spar"),
		careers(t, veteran("ranger", def.Hour), seeds, "plain", "alts", "perch", "idle", "spar", "mule", "courier"),
	} {
		plain := reports[0]
		for _, r := range reports[1:] {
			if r.Coin.Mean >= plain.Coin.Mean/4 {
				t.Errorf("%s earns %.0f an hour, against plain play's %.0f", r.Style, r.Coin.Mean, plain.Coin.Mean)
			}
			// The mule's lessons come from honest fights. Only its coin takes a shortcut.
			if r.Learning.Mean >= plain.Learning.Mean/2 && r.Style != "mule" {
				t.Errorf("%s learns %.1f an hour, against plain play's %.1f", r.Style, r.Learning.Mean, plain.Learning.Mean)
			}
		}
	}
}

func TestTheThreeLivingsBeatPlainPlay(t *testing.T) {
	t.Parallel()
	c, seeds := veteran("fighter", 2*def.Hour), []uint64{1, 2}
	reports := careers(t, c, seeds, "plain", "skilled", "farmer", "ambusher", "duellist")
	plain, duellist, best := reports[0], reports[4], 0.0
	for _, r := range reports {
		best = max(best, r.Coin.Mean)
	}
	for _, r := range reports[2:] {
		if r.Coin.Mean <= plain.Coin.Mean || r.Coin.Mean < best*3/4 {
			t.Errorf("the %s earns %.0f an hour, against plain play's %.0f and the best's %.0f", r.Style, r.Coin.Mean, plain.Coin.Mean, best)
		}
	}
	// These two come nearest to sap-steal.
	for _, c.Arrow = range []def.ArrowID{"poison", "health-steal"} {
		if other := careers(t, c, seeds, "duellist")[0]; other.Coin.Mean >= duellist.Coin.Mean {
			t.Errorf("the duellist earns %.0f with %s arrows, and %.0f with sap-steal", other.Coin.Mean, c.Arrow, duellist.Coin.Mean)
		}
	}
}

func TestContractsPayBetterThanHunting(t *testing.T) {
	t.Parallel()
	reports := careers(t, career.Career{Class: "fighter", Length: 6 * def.Hour}, []uint64{1}, "plain", "contractor")
	plain, contractor := reports[0], reports[1]
	if ratio := contractor.Coin.Mean / plain.Coin.Mean; ratio < 1.2 || ratio > 1.5 {
		t.Errorf("contracts pay %.2f times as much as hunting", ratio)
	}
	if run := contractor.Runs[0]; run.Contracts < 200 || run.SoonestRepeat < 20 {
		t.Errorf("of %d contracts, two alike were %d apart", run.Contracts, run.SoonestRepeat)
	}
}

// All sixty hours would take too long, so these are a newcomer's first hours and a master's.
func TestThereIsAlwaysSomethingToReachFor(t *testing.T) {
	t.Parallel()
	for _, c := range []career.Career{{Length: 8 * def.Hour}, {Level: 80, Coin: 10_000, Length: 3 * def.Hour}} {
		c.Class = "fighter"
		run := careers(t, c, []uint64{1}, "settler")[0].Runs[0]
		if wait, from := run.LongestWait(); wait > 2 {
			t.Errorf("from skill %d, nothing new came for %.1f hours from hour %.1f", c.Level, wait, from)
		}
		// Over a few hours, much is still being saved for the next piece, or waits for its parts.
		if end := run.Timeline[len(run.Timeline)-1]; end.Equipment < end.Earned/4 {
			t.Errorf("from skill %d, only %.0f of %.0f coins found a use", c.Level, end.Equipment, end.Earned)
		}
	}
}

func TestHuntingTeachesAtTheRightPace(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		from        career.Career
		to          int
		least, most float64
	}{
		{career.Career{Length: 6 * def.Hour}, 50, 4, 6},
		// All fifty hours would take too long. The last two points take about four.
		{career.Career{Level: 98, Coin: 10_000, Length: 6 * def.Hour}, 100, 3, 6},
	} {
		tt.from.Class = "fighter"
		reached := careers(t, tt.from, []uint64{1}, "plain")[0].Milestones
		i := slices.IndexFunc(reached, func(m career.Milestone) bool { return m.Skill == "sword" && m.Level == tt.to })
		if i < 0 || reached[i].Hour < tt.least || reached[i].Hour > tt.most {
			t.Errorf("want sword %d in %v to %v hours, and got %+v", tt.to, tt.least, tt.most, reached)
		}
	}
}

func TestEachAttackIsBestAgainstSomeMonsters(t *testing.T) {
	t.Parallel()
	world := stockWorld(t)
	contest := sim.Contest{Choices: sim.Attacks(world, "fighter"), Heroes: 1, Edge: 10}
	verdicts, err := contest.Run(t.Context(), world, 24, 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, share := range contest.Shares(verdicts) {
		t.Logf("%s: %.0f%%", share.Choice, share.Percent)
		if share.Percent > 30 || share.Percent < 5 && share.Choice != string(def.NormalArrow) {
			t.Errorf("%s is best against %.0f%% of monsters", share.Choice, share.Percent)
		}
	}
}

func TestEachClassAndStanceIsClearlyBestSomewhere(t *testing.T) {
	t.Parallel()
	world := stockWorld(t)
	classes, stances := sim.EachClass(world, ""), sim.Stances(world, "fighter")
	for _, tt := range []struct {
		best    string
		monster def.NPCID
		contest sim.Contest
	}{
		{"assassin", "arena:hound", sim.Contest{Choices: classes, Heroes: 2}},
		{"druid", "downs:paymaster", sim.Contest{Choices: classes, Distance: 3}},
		{"fighter", "mine:worm", sim.Contest{Choices: classes}},
		{"knight", "downs:salamander", sim.Contest{Choices: classes}},
		{"mage", "forest:thorn", sim.Contest{Choices: classes}},
		{"necromancer", "arena:beetle", sim.Contest{Choices: classes, Distance: 3}},
		{"paladin", "arena:lamprey", sim.Contest{Choices: classes}},
		{"ranger", "arena:claim-jumper", sim.Contest{Choices: classes, Distance: 3}},
		{"guard", "downs:pikeman", sim.Contest{Choices: stances}},
		{"flank", "downs:chief", sim.Contest{Choices: stances, Heroes: 2}},
	} {
		c := tt.contest
		c.Only, c.Edge, c.Heroes = []def.NPCID{tt.monster}, 10, max(c.Heroes, 1)
		verdicts, err := c.Run(t.Context(), world, 120, 1)
		if err != nil {
			t.Fatal(err)
		}
		if v := verdicts[0]; v.Best != tt.best {
			t.Errorf("against %s, want %s to be best: %v", tt.monster, tt.best, v.Coin)
		}
	}
}

func TestEscapeIsLikelyButHasAnAnswer(t *testing.T) {
	t.Parallel()
	fighter := sim.Fighter{Character: sim.Character{Class: "fighter"}}
	getaways, err := sim.Escape{Fight: sim.Fight{Hero: fighter, Rival: fighter}, Health: 30}.Run(stockWorld(t), 96, 1)
	if err != nil || len(getaways) != 4 {
		t.Fatalf("%v: %v", getaways, err)
	}
	worst := map[string]float64{}
	for _, g := range getaways {
		worst[g.Way] = slices.MinFunc(g.Survived, func(a, b sim.Pursuit) int { return int(a.Percent - b.Percent) }).Percent
		if g.Survived[0].Percent < 90 || worst[g.Way] > 92 {
			t.Errorf("%s should nearly always beat one who only follows, and not always beat the prepared: %v", g.Way, g.Survived)
		}
	}
	if worst["flee"] < worst["walk"]+20 {
		t.Errorf("fleeing gains too little over walking: %v", worst)
	}
}
