// Package automap words the game's text for the mapper that comes with Mudlet, which reads nothing else.
//
// That mapper queues each line that is typed and looks like a move. A room's line of exits takes one
// off the queue, and so does a line that reads like a refusal. It takes the first line after a prompt
// for the room's name. One line too many or too few of either kind, and it draws every later room in the wrong place.
package automap

import (
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/base/text"
)

const (
	exitsLabel = "Exits:"
	// The mapper knows these lines by their wording.
	stayed    = "You can't move on just now."
	unseen    = "It is pitch black..."
	setOffFor = "Carefully getting your bearings, you set off "
)

var typedMove = regexp.MustCompile(`^(?i:(north|south)?(east|west)?|[ns]?[ew]?|u|d|up|down|in|out|enter .*|recall|/)$`)

// Every line is put to these three, which a regular expression would make far slower.

func beginsAsRefusal(line string) bool {
	return matchesAny(line, strings.HasPrefix, "You can't go ", "You can't move ", "You cannot go ", "You cannot move ", "Alas, you cannot go ", "You are blocked by ")
}

func endsAsRefusal(line string) bool {
	return strings.HasPrefix(line, "The ") && matchesAny(line, strings.HasSuffix, " is closed.", " is locked.", " seems to be closed.") ||
		matchesAny(line, strings.HasSuffix, " will not let you pass.", " is not going to let you pass.") ||
		line == "That exit is blocked." || line == "There is no exit in that direction."
}

func tellsOfDarkness(line string) bool {
	return matchesAny(line, strings.HasPrefix, "It is pitch black", "It is too dark", "It's too dark")
}

func matchesAny(line string, has func(line, part string) bool, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return has(line, part) })
}

// Queue is what the mapper is waiting to hear of. Each line is settled before the next is read, so it holds one at most.
type Queue uint8

// The states of a Queue.
const (
	empty Queue = iota
	move
	look
)

// Typed notes a line that the player has sent.
func (q *Queue) Typed(line string) {
	switch {
	case strings.EqualFold(line, "look"), strings.EqualFold(line, "l"):
		*q = look
	case line != "" && typedMove.MatchString(line):
		*q = move
	}
}

// Pass takes lines on their way to the player, and spoils any that the mapper would misread.
func (q *Queue) Pass(lines string) string {
	passed := strings.Split(lines, "\n")
	for i, line := range passed {
		switch plain := text.Plain(line); {
		case strings.HasPrefix(plain, exitsLabel), *q != empty && (beginsAsRefusal(plain) || endsAsRefusal(plain)):
			*q = empty
		case beginsAsRefusal(plain), tellsOfDarkness(plain):
			passed[i] = " " + line
		case endsAsRefusal(plain):
			passed[i] = line + " "
		default:
			passed[i] = strings.ReplaceAll(line, exitsLabel, "Exits :")
		}
	}
	return strings.Join(passed, "\n")
}

// Moving returns the line, if one is needed, that tells the mapper of a move which was not typed as a bare direction.
func (q *Queue) Moving(way string) string {
	if *q != empty {
		return ""
	}
	*q = move
	return text.Faint.Paint(setOffFor + way + " toward your goal.")
}

// Settle returns the line, if one is needed, that ends the mapper's wait when nothing else has.
func (q *Queue) Settle(moved bool) string {
	waiting := *q
	*q = empty
	switch {
	case waiting == empty:
		return ""
	case waiting == look || moved:
		return text.Faint.Paint(unseen)
	default:
		return text.Faint.Paint(stayed)
	}
}

// SetApart puts the prompt before each room's name that has other text before it.
func SetApart(lines, prompt string) string {
	if prompt == "" || !strings.Contains(lines, "\n"+exitsLabel) {
		return lines
	}
	var out []string
	name := 0
	for line := range strings.Lines(lines) {
		spans := text.Spans(line)
		switch {
		case len(spans) > 0 && spans[0].Style == text.Heading:
			name = len(out)
		case strings.HasPrefix(line, exitsLabel) && name > 0:
			// The line about setting off does as well as a prompt.
			if !strings.HasPrefix(text.Plain(out[name-1]), setOffFor) {
				out = slices.Insert(out, name, prompt+"\n")
			}
			name = 0
		}
		out = append(out, line)
	}
	return strings.Join(out, "")
}
