package e2e

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"
)

// The limits that take minutes or hundreds of mebibytes to reach are tried in package session, on a fake clock.

// pour sends mebibytes of one byte, with nothing escaped.
func (p *player) pour(before string, mebibytes int, after string) {
	p.t.Helper()
	parts := []io.Reader{strings.NewReader(before)}
	filler := strings.Repeat("x", mebibyte)
	for range mebibytes {
		parts = append(parts, strings.NewReader(filler))
	}
	_, err := io.Copy(p.conn.Conn, io.MultiReader(append(parts, strings.NewReader(after))...))
	must(p.t, err)
}

func TestLimitsOnInput(t *testing.T) {
	t.Parallel()
	s, gauges := startWatched(t, newFolder(t))
	ann := s.admin("Ann")
	defer gauges.grewAtMost(12)()

	ann.ask(fmt.Sprintf("rolls%4091s", "on"), "Rolls are on")
	ann.ask(fmt.Sprintf("rolls%4092s", "on"), "too long")
	ann.pour("", sized(16, 1024), "\r\n")
	ann.expect("too long")
	ann.pour("\xff\xfa\xc9", sized(16, 1024), "\xff\xf0")
	ann.playsOn()
}

func TestAPasteIsSlowedAndLosesNothing(t *testing.T) {
	t.Parallel()
	lines := sized(600, 30_000)
	s := start(t, newFolder(t), "--max-rate=1000")
	ann := s.admin("Ann")
	s.create("Bob")
	ann.send("transfer bob", fmt.Sprint("setstat me coin ", lines+1))
	ann.send(strings.Repeat("give 1 coin to bob\r\n", lines))
	equal(t, "Ann's coin", ann.coin(), 1)
}

func TestTheLimitOnQueuedActions(t *testing.T) {
	t.Parallel()
	s, gauges := startWatched(t, newFolder(t), "--tick=1h")
	ann := s.admin("Ann")
	defer gauges.grewAtMost(32)()

	// No tick comes, so she never recovers from the first step.
	ann.send("north", strings.Repeat("south;", 100))
	ann.playsOn()
	equal(t, "100 actions were refused", strings.Contains(ann.String(), "100 actions"), false)
	ann.ask("south", "already have 100 actions")
	ann.send(strings.Repeat(strings.Repeat("south;", 100)+"\r\n", 20), "stop")
}

// One short line can stand for a great deal of text, and a link is dropped if too much waits for it.
func TestNobodyIsDroppedForAnotherPlayersLine(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann, bob := s.create("Ann"), s.create("Bob")
	bob.send("alias x say $*", "alias y x $1 $1", "alias z y "+strings.Repeat("o", 400))
	bob.ask("z", "You say")
	bob.ask(strings.Repeat("z;", 1000), "none of it was done")
	bob.send(strings.Repeat(strings.Repeat("z;", 9)+"\r\n", 200))
	bob.playsOn()
	ann.playsOn()
}

func TestLimitsOnLoggingIn(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t), "--max-per-ip=32")
	for letter := 'a'; letter < 'a'+10; letter++ {
		s.create("Ann" + string(letter))
	}
	eager := s.dial("someone eager")
	for range 20 {
		eager.ask("create bob "+password+" ranger", `(?i)too many|an hour`)
	}
	for range 5 {
		s.dial("a guesser").ask("connect anna guess", "Wrong password")
	}
	s.dial("a guesser").ask("connect anna guess", "Too many wrong passwords")
	s.connect("Annb").playsOn()
}

func TestAnAreaFilePastItsLimitsIsRefusedInPlay(t *testing.T) {
	t.Parallel()
	s, gauges := startWatched(t, newFolder(t))
	ann := s.admin("Ann")
	defer gauges.grewAtMost(512)()
	nested := func(levels int) string { return "x-deep: " + strings.Repeat("[", levels) + strings.Repeat("]", levels) }
	aliases := func(levels int) string {
		source := "x-0: &n0 [a, a, a, a, a, a, a]\n"
		for i := 1; i <= levels; i++ {
			source += fmt.Sprintf("x-%d: &n%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*n%d, ", i-1), 10))
		}
		return source
	}
	for i, c := range []struct{ source, reply string }{
		{nested(63), ""},
		{nested(sized(10_000, 1_000_000)), "more than 64 levels"},
		{aliases(sized(3, 5)), ""},
		{aliases(30), "more than 1,000,000 nodes"},
		{strings.Repeat("# a remark\n", sized(1, 31)*mebibyte/11), ""},
		{strings.Repeat("#", sized(33, 128)*mebibyte), "larger than 32 MiB"},
	} {
		writeFile(t, filepath.Join(s.dir, "areas", "big.yaml"), fmt.Sprintf("area: big\nrooms: {room: {name: Version %d}}\n%s", i, c.source))
		if c.reply != "" {
			ann.ask("reload", c.reply)
			continue
		}
		ann.ask("reload", "Area big")
		ann.ask("goto big:room", fmt.Sprint("Version ", i))
	}
}
