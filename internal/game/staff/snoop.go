package staff

import (
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

const snoopsState = entity.RunState[[]snoop]("snoops")

// snoop is one admin reading what one character types and is told. By is in the game; On need not be.
type snoop struct {
	By entity.ID `json:"by"`
	On entity.ID `json:"on"`
	// SkipNext keeps back what On is next sent.
	SkipNext bool `json:"-"`
}

// SnoopRole is the least that can snoop. As the highest, it cannot be outranked by whoever is watched.
const SnoopRole = def.Admin

// snoopMark starts each line that is relayed. It is painted, so no player's text can pass for it.
const snoopMark = "%"

var afterPassword = regexp.MustCompile(`(?i)(passw\S*)\s.*`)

// Redact cuts a line short after the word "password" or "passwd", for what may follow it.
func Redact(line string) string { return afterPassword.ReplaceAllString(line, "$1 [withheld]") }

// Snoop lets by read what on reads, in place of anyone that by was snooping on.
func Snoop(by, on *entity.Creature) {
	StopSnooping(by)
	snoops := snoopsState.Of(by.World)
	*snoops = append(*snoops, snoop{By: by.ID, On: on.ID})
}

// StopSnooping reports whether there was anything to stop.
func StopSnooping(by *entity.Creature) bool {
	return endSnoops(by.World, func(s snoop) bool { return s.By == by.ID })
}

// endSnoops ends those that match, and reports whether there were any.
func endSnoops(w *entity.World, match func(snoop) bool) bool {
	snoops := snoopsState.Of(w)
	before := len(*snoops)
	*snoops = slices.DeleteFunc(*snoops, match)
	return len(*snoops) < before
}

// Snoopers lists who is snooping on c.
func Snoopers(c *entity.Creature) (snoopers []*entity.Creature) {
	for _, s := range *snoopsState.Of(c.World) {
		if s.On == c.ID {
			snoopers = append(snoopers, c.World.Creature(s.By))
		}
	}
	return snoopers
}

// Relay shows lines of c's to whoever is snooping.
func Relay(c *entity.Creature, lines string) {
	for _, snooper := range Snoopers(c) {
		relay(snooper, lines)
	}
}

// HideFromSnoopers keeps what c is next sent from whoever is snooping.
func HideFromSnoopers(c *entity.Creature) {
	snoops := *snoopsState.Of(c.World)
	for i, s := range snoops {
		snoops[i].SkipNext = s.SkipNext || s.On == c.ID
	}
}

// RelayOutbox is Relay for what c is about to be sent.
func RelayOutbox(c *entity.Creature) {
	snoops := *snoopsState.Of(c.World)
	for i, s := range snoops {
		if s.On != c.ID {
			continue
		}
		snoops[i].SkipNext = false
		if !s.SkipNext {
			relay(c.World.Creature(s.By), string(c.Player.Outbox.Text))
		}
	}
}

// relay leaves out lines that were themselves relayed, so that two admins can snoop on each other.
func relay(snooper *entity.Creature, lines string) {
	mark := text.Faint.Paint(snoopMark)
	for line := range strings.Lines(lines) {
		if !strings.HasPrefix(line, mark) {
			snooper.Tell(mark + " " + Redact(text.Plain(strings.TrimSuffix(line, "\n"))))
		}
	}
}
