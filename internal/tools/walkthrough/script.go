// Package walkthrough plays walk-throughs: scripts in which characters type commands
// into the real game, and what they read is checked. Builders keep them beside
// their areas, and the project's own tests are written in them.
//
//	player ann ranger        a new character; "admin" in place of "player" makes an admin
//	ann> climb up            Ann types this, and time passes for as long as it is queued
//	ann>> load gear:rope     the same, with an admin's rights for this one command
//	ann: You climb up        Ann has read this since the last command or wait, after the previous match
//	ann! You fall            Ann has not read this since the last command or wait
//	wait 2s                  game time passes
//	until ann: is dead       time passes until Ann reads this, for at most ten minutes
//	retry ann> climb up      as "ann>", and again each time Ann has rested, until the next line is true
//	seed 7                   the game's luck; only before the first player
//	drop ann                 Ann's link drops
//	connect ann              Ann logs in again
//	crash                    the server is killed, and started from what it had committed
//	copyover                 the server hands over to a new copy of itself
//
// In what is read, "..." stands for any text within a line, and text that ends
// in ">" can match the prompt. A line that starts with # is a comment.
package walkthrough

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// Script is a parsed walk-through.
type Script struct {
	// SkipGreetings leaves out of the transcript what is read on logging in.
	SkipGreetings bool
	// Trace has Run add what triggers do to the transcript, as comments.
	Trace bool

	name  string
	seed  uint64
	lines []line
}

type lineKind uint8

const (
	newPlayer lineKind = iota
	newAdmin
	typing
	typingAsAdmin
	retrying
	reads
	neverReads
	waiting
	waitingUntil
	dropping
	connecting
	crashing
	copyingOver
)

type line struct {
	number int
	kind   lineKind
	who    string
	text   string
	span   def.Ticks
}

var (
	actorLine = regexp.MustCompile(`^(?:(until|retry)\s+)?(\pL+)(>>|>|:|!)\s*(.*)$`)
	errFormat = errors.New(`cannot read this line; write "player NAME CLASS", "NAME> command", "NAME: what they read" or "wait 2s"`)
)

// Parse reads a script. Its name is for messages.
func Parse(name, source string) (*Script, error) {
	s := &Script{name: name, seed: 1}
	for i, raw := range strings.Split(source, "\n") {
		raw = strings.TrimSpace(text.Clean(raw))
		if raw == "" || raw[0] == '#' {
			continue
		}
		if err := s.parseLine(i+1, raw); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, i+1, err)
		}
	}
	for i, l := range s.lines {
		if l.kind == retrying && (i+1 == len(s.lines) || s.lines[i+1].kind != reads) {
			return nil, fmt.Errorf(`%s:%d: retry must be followed by a "NAME: text" line that ends it`, name, l.number)
		}
	}
	return s, nil
}

func (s *Script) parseLine(number int, raw string) (err error) {
	l := line{number: number}
	if m := actorLine.FindStringSubmatch(raw); m != nil {
		kinds := map[string]lineKind{">": typing, ">>": typingAsAdmin, "retry>": retrying, ":": reads, "!": neverReads, "until:": waitingUntil}
		kind, ok := kinds[m[1]+m[3]]
		if !ok || m[4] == "" && kind != typing {
			return errFormat
		}
		l.kind, l.who, l.text = kind, strings.ToLower(m[2]), m[4]
		s.lines = append(s.lines, l)
		return nil
	}
	words := strings.Fields(strings.ToLower(raw))
	keywords := map[string]struct {
		kind  lineKind
		words int
	}{
		"player": {newPlayer, 3}, "admin": {newAdmin, 3}, "drop": {dropping, 2}, "connect": {connecting, 2},
		"crash": {crashing, 1}, "copyover": {copyingOver, 1},
	}
	switch keyword, ok := keywords[words[0]]; {
	case words[0] == "wait":
		l.kind = waiting
		l.span, err = def.ParseTicks(strings.Join(words[1:], ""))
	case words[0] == "seed" && len(words) == 2 && len(s.lines) == 0:
		if s.seed, err = strconv.ParseUint(words[1], 10, 64); err != nil {
			return fmt.Errorf("the seed must be a whole number, not %q", words[1])
		}
		return nil
	case ok && len(words) == keyword.words:
		words = append(words, "", "")
		l.kind, l.who, l.text = keyword.kind, words[1], words[2]
	default:
		return errFormat
	}
	s.lines = append(s.lines, l)
	return err
}
