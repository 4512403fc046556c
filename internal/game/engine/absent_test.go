package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

// absentGame has an admin, Ann, and two players who have left memory, Bob and Cyd.
type absentGame struct {
	*walkthrough.Game
	t *testing.T
	// late has the answers that have been read and not yet delivered.
	late []gameio.Answered
}

func newAbsentGame(t *testing.T) *absentGame {
	t.Helper()
	t.Parallel()
	g := &absentGame{Game: walkthrough.NewGame(walktest.Load(t, nil), 1), t: t}
	for _, name := range []string{"ann", "bob", "cyd"} {
		g.Create(name, "ranger")
	}
	g.Type("ann", "claim "+walkthrough.ClaimCode)
	g.Type("bob", "quit")
	g.Type("cyd", "quit")
	g.waitForUnload()
	g.Read("ann")
	t.Cleanup(func() {
		walktest.CheckSaved(t, g.Game)
		if len(g.Faults) > 0 {
			t.Error(g.Faults)
		}
	})
	return g
}

func (g *absentGame) waitForUnload() { g.Wait(def.Minute + 10*def.Second) }

// slowly holds back the answers to whatever do asks.
func (g *absentGame) slowly(do func()) {
	g.Slow = func(answered gameio.Answered) { g.late = append(g.late, answered) }
	do()
	g.Slow = nil
}

func (g *absentGame) deliver() {
	for _, answered := range g.late {
		g.Step(answered)
	}
	g.late = nil
}

func (g *absentGame) told(name string, phrases ...string) {
	g.t.Helper()
	all := strings.Join(g.Read(name), "\n")
	rest := all
	for _, phrase := range phrases {
		var found bool
		if _, rest, found = strings.Cut(rest, phrase); !found || strings.Count(all, phrase) > 1 {
			g.t.Errorf("%s did not read %q once, and in its turn, in:\n%s", name, phrase, all)
		}
	}
}

func TestMemoryHoldsOnlyThoseWhoAreNeeded(t *testing.T) {
	g := newAbsentGame(t)
	inMemory := func(want int) {
		t.Helper()
		w := g.World()
		if got, items := len(w.Residents()), len(w.Items()); got != want || items != want*len(w.Resident("ann").Belongings()) {
			t.Errorf("%d characters and %d items are in memory, want %d and their kits", got, items, want)
		}
	}
	inMemory(1)
	g.Type("ann", "top;last;find bow;uptime")
	inMemory(1)
	g.Type("ann", "finger bob")
	inMemory(2)
	if err := g.Copyover(); err != nil {
		t.Fatal(err)
	}
	inMemory(2)
	g.waitForUnload()
	inMemory(1)
	g.Crash()
	inMemory(1)
}

func TestWhatIsDoneToTheAbsentLasts(t *testing.T) {
	g := newAbsentGame(t)
	for _, line := range []string{"setstat bob coin 77", "mail bob Hello there", "mute bob", "rename bob Rob", "force rob ignore cyd"} {
		g.Type("ann", line)
		g.waitForUnload()
	}
	g.Connect("rob")
	g.Type("rob", "mail read 1")
	g.Type("rob", "ignore;say hello")
	g.told("rob", "Hello there", "You are ignoring Cyd.\nYou have been muted")
	if coin := g.World().Resident("rob").Player.Coin(); coin != 77 {
		t.Errorf("Rob has %d coins, want 77", coin)
	}
}

func TestListsFindTheAbsent(t *testing.T) {
	g := newAbsentGame(t)
	g.Type("ann", "setstat cyd rock 90")
	g.waitForUnload()
	serial := g.Store.Saved().Items[len(g.Store.Saved().Items)-1].Serial
	for _, c := range [][]string{
		{"top skills", "1. Cyd", "2. Bob"}, {"last cy", "Cyd", "1 character."}, {"last playing", "Ann", "1 character."}, {"uptime", "Of 3 characters, 1 playing"},
		{"find cyd", "absent"}, {"find gear", "worn by Ann"}, {"kick cyt", "Cyd"}, {fmt.Sprint("stat #", serial), "Where"},
	} {
		g.Type("ann", c[0])
		if got := strings.Join(g.Read("ann"), "\n"); slices.ContainsFunc(c[1:], func(want string) bool { return !strings.Contains(got, want) }) {
			t.Errorf("%s does not show %q:\n%s", c[0], c[1:], got)
		}
	}
	g.Type("ann", "find bow")
	if got := strings.Join(g.Read("ann"), "\n"); !strings.Contains(got, "by Bob") {
		t.Errorf("Bob's bow is missing from:\n%s", got)
	}
}

func TestALineThatWaitsRunsEachCommandOnce(t *testing.T) {
	g := newAbsentGame(t)
	g.slowly(func() { g.Type("ann", "exits;finger bob;uptime;finger cyd;inventory") })
	if early := g.Read("ann"); len(early) > 0 {
		t.Errorf("the reply left in pieces: %q", early)
	}
	g.deliver()
	g.told("ann", "no way out", "Bob the", "has run for", "Cyd the", "carry")
}

func TestAQueuedCommandKeepsItsPlaceWhileItWaits(t *testing.T) {
	g := newAbsentGame(t)
	g.World().Resident("ann").ReadyAt = g.World().Now + def.Second
	g.Type("ann", "north;finger bob;say after")
	g.slowly(func() { g.Wait(3 * def.Second) })
	if len(g.late) != 1 {
		t.Fatalf("the queue asked %d times, want once", len(g.late))
	}
	g.deliver()
	g.told("ann", "Bob the", "after")
}

func TestALateAnswerNeverBringsBackOldRows(t *testing.T) {
	for name, meanwhile := range map[string]func(*absentGame){
		"still in memory": func(*absentGame) {},
		"come and gone":   (*absentGame).waitForUnload,
	} {
		t.Run(name, func(t *testing.T) {
			g := newAbsentGame(t)
			g.slowly(func() { g.Connect("bob") })
			g.Type("ann", "setstat bob coin 77")
			meanwhile(g)
			g.deliver()
			if bob := g.World().Resident("bob"); !bob.Connected() || bob.Player.Coin() != 77 {
				t.Errorf("Bob came back as %+v", bob.Summary())
			}
		})
	}
}

func TestALateAnswerNeverUndoesARenameOrADeletion(t *testing.T) {
	for _, line := range []string{"rename bob Rob", "delete bob confirm"} {
		t.Run(line, func(t *testing.T) {
			g := newAbsentGame(t)
			g.slowly(func() { g.Connect("bob") })
			g.Type("ann", line)
			g.deliver()
			g.told("bob", "That character no longer exists.")
		})
	}
}

func TestTwoCannotTakeOneName(t *testing.T) {
	g := newAbsentGame(t)
	g.slowly(func() {
		g.Step(gameio.Create{Link: 100, Name: "Dee", Class: "ranger"})
		g.Step(gameio.Create{Link: 101, Name: "Dee", Class: "knight"})
		g.Step(gameio.Create{Link: 102, Name: "Bob", Class: "knight"})
		g.Type("ann", "rename cyd Dee")
	})
	g.deliver()
	g.told("ann", "The name Dee is taken.")
	if n := len(g.Store.Saved().Characters); n != 4 {
		t.Errorf("there are %d characters, want 4", n)
	}
}

func TestAFailedReadIsARefusal(t *testing.T) {
	g := newAbsentGame(t)
	g.slowly(func() {
		g.Type("ann", "finger bob;say still here")
		g.Step(gameio.Create{Link: 100, Name: "Bob", Class: "knight"})
	})
	for _, answered := range g.late {
		answered.Answers[0].Value = nil
	}
	g.deliver()
	g.told("ann", "could not be read", "still here")
	if n := len(g.Store.Saved().Characters); n != 3 {
		t.Errorf("there are %d characters, want 3", n)
	}
}
