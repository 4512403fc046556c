package engine_test

import (
	"strings"
	"testing"

	"cragwood/internal/model/def"
)

// answers types a line and checks its reply alone. A phrase that starts with "!" must not be in it.
func (g *absentGame) answers(name, line string, phrases ...string) {
	g.t.Helper()
	g.Read(name)
	g.Type(name, line)
	reply := strings.Join(g.Read(name), "\n")
	for _, phrase := range phrases {
		if phrase, unwanted := strings.CutPrefix(phrase, "!"); strings.Contains(reply, phrase) == unwanted {
			g.t.Errorf("%s, %q: is %q there? It should be %v, in:\n%s", name, line, phrase, !unwanted, reply)
		}
	}
}

func TestATimedMuteEndsByItself(t *testing.T) {
	g := newAbsentGame(t)
	g.Connect("bob")
	g.answers("ann", "mute bob 2m spam", "Bob is muted until")
	g.answers("ann", "mute cyd for 2 minutes", "Cyd is muted until")
	g.waitForUnload()
	g.Crash()
	g.answers("bob", "say hello", "muted by the staff until")
	g.answers("bob", "mail ann hello", "muted by the staff until")
	g.answers("ann", "last muted", "Bob", "Cyd")
	g.Wait(2 * def.Minute)
	g.told("bob", "You are no longer muted.")
	g.answers("bob", "say hello", "hello")
	g.answers("ann", "last muted", "0 characters")
	g.answers("ann", "last cyd", "Cyd", "!muted")
	g.answers("ann", "unmute cyd", "Cyd is not muted.")
}

func TestTheEndOfAMuteIsMovedOnlyByWhoeverCouldLiftIt(t *testing.T) {
	g := newAbsentGame(t)
	g.Type("ann", "grant bob moderator")
	g.Connect("bob")
	g.answers("bob", "mute cyd 2nd offence", "Cyd is muted.", "That has no end")
	g.answers("bob", "mute cyd", "already muted")
	g.answers("bob", "mute cyd 1h", "muted until")
	g.answers("ann", "mute cyd", "Cyd is muted.")
	g.answers("bob", "mute cyd 1m", "already muted")
}

func TestAReportKeepsWhatWasSent(t *testing.T) {
	g := newAbsentGame(t)
	g.Connect("bob")
	g.Connect("cyd")
	g.Type("cyd", "tell bob a real insult")
	g.Type("bob", "mail bob Cyd says a forged insult | Cyd spits")
	g.Type("bob", "mail read")
	g.answers("bob", "report", "report <words>")
	g.answers("bob", "report Cyd is rude", "Thank you")
	g.Crash()
	g.answers("ann", "report", "2. Conduct from Bob", "Cyd is rude", "!insult")
	g.answers("ann", "reports 2", "| Cyd tells you", "a real insult", "\n> Cyd says a forged insult ! Cyd spits")
	g.Type("ann", "grant cyd area "+string(g.World().Haven().Def.Area.ID))
	g.answers("cyd", "reports", "0 open reports")
	g.answers("cyd", "reports 2", "no open report")
	for range 4 {
		g.answers("bob", "report again", "Thank you")
	}
	g.answers("bob", "report again", "5 reports of yours")
	g.answers("ann", "report close 2", "closed")
}

func TestUnpostReachesTheAbsent(t *testing.T) {
	g := newAbsentGame(t)
	for _, room := range g.World().Defs.Rooms {
		if room.Board {
			g.Type("ann", "goto "+string(room.ID))
		}
	}
	g.Connect("bob")
	g.Type("ann", "transfer bob")
	for _, line := range []string{"post spam", "mail ann spam", "mail cyd spam", "bug a real bug"} {
		g.Type("bob", line)
	}
	g.Type("ann", "mail cyd a real letter")
	g.waitForUnload()
	g.answers("ann", "unpost bob", "would remove 1 notice and 2 letters")
	g.slowly(func() { g.Type("bob", "finger cyd") }) // her rows are read before, and arrive after
	g.answers("ann", "unpost bob confirm", "You remove 1 notice and 2 letters")
	g.deliver()
	g.answers("ann", "mail", "no mail")
	g.answers("ann", "board", "!spam")
	g.answers("ann", "reports", "a real bug")
	g.Connect("cyd")
	g.answers("cyd", "mail", "a real letter", "!spam")
	g.Type("ann", "grant cyd moderator")
	g.answers("cyd", "unpost ann confirm", "outranks")
}
