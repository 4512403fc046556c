package e2e

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"cragwood/internal/model/def"
)

// textMapper is a model of how Mudlet's bundled mapper reads a game.
type textMapper struct {
	// moves have been typed and not yet answered, and lines have come since the last room or command.
	moves, lines []string
	// route is each move that it has seen made, with the room that it led to.
	route []string
}

var (
	mapperPrompt  = regexp.MustCompile(`^<.*>`)
	mapperRefusal = regexp.MustCompile(`^You can(no|')t (go|move) |^The .+ is (closed|locked).$`)
	mapperDark    = regexp.MustCompile(`^It is (pitch black|too dark)`)
	mapperForced  = regexp.MustCompile(`^Carefully getting your bearings, you set off (\w+) toward your goal`)
)

func (m *textMapper) typed(line string) {
	m.lines = nil
	if way, ok := def.ParseDirection(line); ok {
		m.moves = append(m.moves, way.String())
	} else if line == "look" {
		m.moves = append(m.moves, line)
	}
}

func (m *textMapper) take() (move string) {
	if len(m.moves) > 0 {
		move, m.moves = m.moves[0], m.moves[1:]
	}
	return move
}

func (m *textMapper) read(line string) {
	if mapperPrompt.MatchString(line) {
		m.lines = nil
	} else if line != "" {
		m.lines = append(m.lines, line)
	}
	switch {
	case strings.Contains(line, "Exits:"):
		m.route, m.lines = append(m.route, m.take()+": "+m.lines[0]), nil
	case mapperRefusal.MatchString(line):
		m.take()
	case mapperDark.MatchString(line):
		m.route = append(m.route, m.take()+": unseen")
	case mapperForced.MatchString(line):
		m.typed(mapperForced.FindStringSubmatch(line)[1])
	}
}

// roamTheMoor makes and fails moves of every kind. After each, check is told the moves that were made and where they led.
func roamTheMoor(m *mudlet, check func(route ...string)) {
	m.do("closed", "e")
	check()
	m.do("A hut", "open east", "e")
	check("east: A hut")
	m.do("A gate.*can't go.*climb it.*A lane", "w", "s", "u", "n")
	check("west: A gate", "north: A lane")
	// The lane's own line about its closed door comes while two moves are waiting.
	m.do("A gate.*A lane.*A toll bar.*just now.*A lane", "s", "n", "n", "n", "s")
	check("south: A gate", "north: A lane", "north: A toll bar", "south: A lane")
	m.do("Darkness.*A lane", "w", "e")
	check("west: Darkness", "east: A lane")
	m.do("says?, .*A gate", "say Exits: up", "s")
	check("south: A gate")
	m.do("A toll bar", "2n")
	check("north: A lane", "north: A toll bar")
	m.do("A gate", "go south;s")
	check("south: A lane", "south: A gate")
	m.do("climb", "climb west")
	check()
	// With no GP, the second climb ends in a fall.
	m.do("A bough", "restore me", "climb up")
	check("up: A bough")
	m.do("A gate", "setstat me gp 0", "climb up")
	check("down: A gate")
	m.do("A hut", "e")
	check("east: A hut")
	m.do("dummy", "kill dummy")
	m.do("A gate.*A lane", "w", "n")
	check("west: A gate", "north: A lane")
}

func TestTheBundledMapperKeepsItsPlace(t *testing.T) {
	t.Parallel()
	m, mapper := onTheMoor(t), new(textMapper)
	m.onSend, m.onLine = mapper.typed, mapper.read
	roamTheMoor(m, func(route ...string) {
		t.Helper()
		if !slices.Equal(mapper.route, route) || len(mapper.moves) > 0 {
			t.Fatalf("the mapper went %q and waits for %q; want %q:\n%s", mapper.route, mapper.moves, route, strings.Join(m.screen, "\n"))
		}
		mapper.route = nil
	})
}
