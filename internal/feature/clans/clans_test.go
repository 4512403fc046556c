package clans_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"cragwood/ext"
	"cragwood/internal/feature"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestWalkthroughs(t *testing.T) {
	t.Parallel()
	walktest.Dir(t, "testdata")
}

// founded is a game in which Ann leads [OAK], which has 1,000 coins and Bob and Cyd as recruits who can withdraw 100 a day.
// Its verb "do" does a deed.
func founded(tb testing.TB) *walkthrough.Game {
	tb.Helper()
	set, err := feature.With(ext.Extension{Name: "do", Verbs: []ext.Verb{{
		Name: "do", Syntax: []string{"do <deed>"}, Help: "For a test.",
		Run: func(c *ext.Call) error { c.Player.Did(c.Text); c.Player.Tell("Done."); return nil },
	}}})
	if err != nil {
		tb.Fatal(err)
	}
	g := walkthrough.NewGameWith(walktest.Load(tb, walktest.Files{"rules/zz.yaml": "clans: {fee: 0, weekly: 15}"}), set, 1)
	script, err := walkthrough.Parse("setup", `admin meg mage
player ann fighter
player bob fighter
player cyd fighter
meg> setstat ann coin 1000;setstat ann sword 50;setstat bob coin 0;setstat cyd coin 0
ann> clan found oak Oak Wardens confirm;clan deposit all;clan limit recruit 100;clan invite bob;clan invite cyd
bob> clan join oak
cyd> clan join oak`)
	if err == nil {
		err = script.Play(g, io.Discard)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

// expect has someone type a line, and checks that they read each of some phrases. It returns all that they read.
func expect(tb testing.TB, g *walkthrough.Game, who, line string, wants ...string) string {
	tb.Helper()
	g.Read(who)
	g.Type(who, line)
	got := strings.Join(g.Read(who), "\n")
	for _, want := range wants {
		if !strings.Contains(got, want) {
			tb.Errorf("%s> %s\n%s\nwant %q", who, line, got, want)
		}
	}
	return got
}

// passDays moves the calendar on, until the next wait.
func passDays(g *walkthrough.Game, days int) {
	g.Step(gameio.Tick{Wall: g.World().Wall.AddDate(0, 0, days)})
}

// name makes a different one of letters for each number.
func name(n int) string {
	return string([]rune{'z', 'a' + rune(n/8%8), 'a' + rune(n%8), 'a' + rune(n/64)})
}

func TestLimitsAreRenewed(t *testing.T) {
	t.Parallel()
	g := founded(t)
	expect(t, g, "bob", "clan withdraw all", "You withdraw 100")
	expect(t, g, "cyd", "clan withdraw 1", "0 of that is left")
	expect(t, g, "ann", "do sale;do contract;clan", "Renown 10,")
	expect(t, g, "ann", "do contract;clan", "Renown 15,")
	passDays(g, 7)
	expect(t, g, "cyd", "clan withdraw all", "You withdraw 100")
	expect(t, g, "ann", "do contract;clan", "Renown 25,")
	walktest.CheckSaved(t, g)
}

func TestTheLogIsBounded(t *testing.T) {
	t.Parallel()
	g := founded(t)
	for range 60 {
		passDays(g, 1)
		g.Type("ann", "clan withdraw 1")
	}
	if log := expect(t, g, "ann", "clan log"); strings.Count(log, "Ann withdrew 1.") != 50 || strings.Contains(log, "paid in") {
		t.Errorf("want the latest 50 lines, and got:\n%s", log)
	}
}

func TestTheBooksArePaged(t *testing.T) {
	t.Parallel()
	g := founded(t)
	for n := range 21 {
		g.Create(name(n), "fighter")
		g.Type(name(n), fmt.Sprintf("clan found %s %[1]s confirm", name(n)))
	}
	first, second := expect(t, g, "ann", "clans", "Page 1 of 2"), expect(t, g, "ann", "clans 2", "22. [")
	if strings.Count(first, ". [") != 20 || strings.Count(second, ". [") != 2 {
		t.Errorf("want 20 clans and then 2, and got:\n%s\n%s", first, second)
	}
	expect(t, g, "ann", "clans 0", "The books have 2 pages")
}

func TestTheStaffAreAudited(t *testing.T) {
	t.Parallel()
	g := founded(t)
	g.Store.Audit = nil
	g.Type("meg", "setclan oak name Elms;setclan oak disband confirm")
	var got []string
	for _, row := range g.Store.Audit {
		got = append(got, row.Command)
	}
	want := []string{"setclan oak name Elms", "setclan: [OAK] Elms is disbanded, and Ann's bank account has its 1000 coins.", "setclan oak disband confirm"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The walk-throughs' store cannot erase or prune, so this test and the one of pruning step round it.
func TestAClanOutlastsTheErasureOfItsFounder(t *testing.T) {
	t.Parallel()
	g := founded(t)
	id := g.World().Resident("ann").CharacterID()
	g.Type("ann", "clan motto Up and up")
	g.Type("ann", "quit")
	g.Engine.Step(gameio.Erase{Character: id, Redaction: record.Redaction{Name: "Ann"}})
	g.Wait(def.Tick)
	if got := expect(t, g, "bob", "clan;clan log", "Bob, leader", "Bank: 1000 coins"); strings.Contains(got, "Ann") || strings.Contains(got, "Motto") {
		t.Errorf("something of Ann's is left:\n%s", got)
	}
}

func TestAClanLeavesNoRowsBehind(t *testing.T) {
	t.Parallel()
	g := founded(t)
	g.Type("ann", "clan motto Up")
	g.Type("ann", "clan leave confirm")
	g.Type("bob", "clan leave confirm")
	expect(t, g, "cyd", "clan leave confirm;score", "banked 1000")
	for _, row := range g.Store.Saved().Tables {
		if row.Owner == 0 && strings.HasPrefix(row.Name, "clans.") {
			t.Errorf("the game still has %+v", row)
		}
	}
}

func TestAPrunedLeaderIsSucceeded(t *testing.T) {
	t.Parallel()
	g := founded(t)
	id := g.World().Resident("ann").CharacterID()
	g.Type("ann", "quit")
	g.Wait(80 * def.Second)
	// The store cannot purge, so these steps go round it. A prune reads the logins before it deletes.
	read := g.Engine.Step(gameio.Prune{Characters: []record.CharacterID{id}, IdleSince: g.World().Wall}).Requests[0].(gameio.Read)
	g.Engine.Step(read.With(g.Store.Answer(read.Query)))
	g.Wait(def.Tick)
	expect(t, g, "bob", "clan;clan withdraw all", "Bob, leader", "You withdraw 1000 coins")
}

// BenchmarkFullBooks is the costliest verbs with as many clans and members as the stock rules allow, and their leaders in the game.
func BenchmarkFullBooks(b *testing.B) {
	g := founded(b)
	letters := func(n int) string {
		return "q" + string([]rune{'a' + rune(n%26), 'a' + rune(n/26%26), 'a' + rune(n/676)})
	}
	for k := range 199 {
		head, tag := letters(50*k), name(k)
		for n := range 50 {
			who := letters(50*k + n)
			g.Create(who, "fighter")
			if n == 0 {
				g.Type(who, fmt.Sprintf("clan found %s %[1]s confirm", tag))
			} else {
				g.Type(head, "clan invite "+who)
				g.Type(who, "clan join "+tag+";quit")
			}
		}
	}
	for _, line := range []string{"who", "clans", "clan", "ctell"} {
		b.Run(line, func(b *testing.B) {
			for b.Loop() {
				g.Type(letters(0), line)
				g.Read(letters(0))
			}
		})
	}
}
