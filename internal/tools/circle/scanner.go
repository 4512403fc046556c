package circle

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/dice"
)

// maxTextLines is far more than a server's buffer holds. It keeps the search for a lost ~ short.
const maxTextLines = 1000

var (
	recordStart = regexp.MustCompile(`^\s*#\s*(\d{1,9})\s*(?:~|\*|$)`)
	dicePattern = regexp.MustCompile(`^(\d{1,9})[dD](\d{1,9})(?:\+?(-?\d{1,9}))?$`)
)

// scanner reads the lines of one file. After its first error every method
// returns a zero value, so a record's reader need check only where it loops.
type scanner struct {
	file    string
	lines   []string
	next    int // the index of the next line, and so the number of the last one read
	colours *regexp.Regexp

	// These belong to the record being read.
	anyTilde bool // a ~ ends a text wherever it stands in the line
	err      *SyntaxError
	report   Report
}

func newScanner(file string, lines []string) *scanner {
	return &scanner{file: file, lines: lines, colours: colourCodes(lines)}
}

// records reads a whole file. After a broken record it goes on with the next.
func records[R any](w *World, s *scanner, noun string, read func(*scanner, header) R) []R {
	var found []R
	for {
		s.err = nil
		line, more := s.peek()
		switch {
		case !more:
			w.Report.note(unfinished, s.position(), "the file ends here")
			return found
		case line[0] == '$':
			if slices.ContainsFunc(s.lines[s.next:], recordStart.MatchString) {
				w.Report.note(afterEnd, Position{s.file, s.next + 1}, "the $ is here")
			}
			return found
		}
		r, err := readRecord(s, noun, read)
		if err == nil {
			found = append(found, r)
			w.Report.merge(s.report)
			continue
		}
		w.Broken = append(w.Broken, err)
		if !s.skipToRecord() {
			return found
		}
	}
}

// readRecord reads one record, or else stops just past its first line.
//
// tbaMUD ends a text only at a ~ that ends a line, and CircleMUD at any ~. A
// record that makes no sense the first way is tried the second.
func readRecord[R any](s *scanner, noun string, read func(*scanner, header) R) (r R, err *SyntaxError) {
	line := s.line("a " + noun)
	m := recordStart.FindStringSubmatch(line)
	if m == nil {
		s.fail("expected the next %s's number, such as #3001, but found %s", noun, excerpt(line))
		return r, s.err
	}
	h, start := header{vnum(s.number(m[1])), s.position()}, s.next
	for _, s.anyTilde = range []bool{false, true} {
		s.err, s.report = nil, Report{}
		r = read(s, h)
		if s.err == nil {
			return r, nil
		}
		s.next = start
		if err == nil {
			err = s.err
		}
	}
	err.Problem = fmt.Sprintf("%s #%d: %s", noun, h.vnum, err.Problem)
	return r, err
}

func (s *scanner) skipToRecord() bool {
	for s.next < len(s.lines) && !recordStart.MatchString(s.lines[s.next]) {
		s.next++
	}
	return s.next < len(s.lines)
}

func (s *scanner) position() Position { return Position{s.file, max(1, s.next)} }

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = &SyntaxError{s.position(), fmt.Sprintf(format, args...)}
	}
}

func (s *scanner) note(kind loss, format string, args ...any) {
	s.report.note(kind, s.position(), format, args...)
}

func isComment(trimmed string) bool { return trimmed == "" || trimmed[0] == '*' }

// peek passes blank lines and comments, and shows the line after them.
func (s *scanner) peek() (line string, more bool) {
	for ; s.err == nil && s.next < len(s.lines); s.next++ {
		line = strings.TrimSpace(s.lines[s.next])
		if !isComment(line) {
			return line, true
		}
	}
	return "", false
}

// line reads the next line that says anything. What names it for an error.
func (s *scanner) line(what string) string {
	line, more := s.peek()
	if !more {
		s.fail("the file ends before %s; it may have been cut short", what)
		return ""
	}
	s.next++
	return line
}

// text reads up to a ~, and leaves out colour codes. A backtick was an opening quote, and here would mark a command.
func (s *scanner) text(what string) string {
	start := s.next
	for s.err == nil && s.next < min(len(s.lines), start+maxTextLines) {
		s.next++
		if last, ended := s.cutTilde(s.lines[s.next-1]); ended {
			whole := strings.Join(append(slices.Clip(s.lines[start:s.next-1]), last), "\n")
			return strings.ReplaceAll(uncolour(s.colours, whole), "`", "'")
		}
	}
	if s.err == nil {
		s.next = min(start+1, len(s.lines))
		s.fail("no ~ ends %s, which starts here; the file may have been cut short", what)
	}
	return ""
}

func (s *scanner) cutTilde(line string) (before string, ended bool) {
	if s.anyTilde {
		before, _, ended = strings.Cut(line, "~")
		return before, ended
	}
	trimmed := strings.TrimRight(line, " \t")
	if trimmed != line && strings.HasSuffix(trimmed, "~~") {
		return line, false // waves in a drawing, with a space to keep them from ending it
	}
	return strings.TrimRight(trimmed, "~"), strings.HasSuffix(trimmed, "~")
}

// fields reads a line of at least that many words, up to any comment.
func (s *scanner) fields(what string, least int) []string {
	line := s.line(what)
	data, _, _ := strings.Cut(line, "*")
	words := strings.Fields(data)
	if len(words) < least || strings.Contains(data, "~") {
		s.fail("expected %s, but found %s%s", what, excerpt(line), s.hint())
		return make([]string, least)
	}
	return words
}

// hint gives the usual reason that a line is not what the format calls for.
func (s *scanner) hint() string {
	if s.next == len(s.lines) {
		return "; the file may have been cut short"
	}
	return "; look for a missing or extra ~ or line above"
}

// numbers reads a line that starts with that many whole numbers.
func (s *scanner) numbers(what string, count int) []int {
	numbers := make([]int, count)
	for i, word := range s.fields(what, count)[:count] {
		numbers[i] = s.number(word)
	}
	return numbers
}

// number reads a whole number, held to 32 bits so that sums of a few cannot overflow.
func (s *scanner) number(word string) int {
	n, err := strconv.ParseInt(word, 10, 64)
	if err != nil {
		s.fail("expected a whole number, but found %s%s", excerpt(word), s.hint())
	}
	return int(clamp(n, math.MinInt32, math.MaxInt32))
}

// reference reads an optional vnum. Servers with unsigned numbers save "none" as 65535.
func reference(n int) vnum {
	if n < 0 || n == math.MaxUint16 {
		return none
	}
	return vnum(n)
}

// flags reads a bit vector, written as a sum or as one letter for each bit.
func (s *scanner) flags(word string) (f flags) {
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return flags(n)
	}
	for _, letter := range word {
		switch {
		case 'a' <= letter && letter <= 'z':
			f |= 1 << (letter - 'a')
		case 'A' <= letter && letter <= 'Z':
			f |= 1 << (letter - 'A' + 26)
		default:
			s.fail("expected flags, as a number or as letters, but found %s%s", excerpt(word), s.hint())
		}
	}
	return f
}

func (s *scanner) dice(word string) dice.Dice {
	m := dicePattern.FindStringSubmatch(word)
	if m == nil {
		s.fail("expected dice such as 2d6+10, but found %s", excerpt(word))
		return dice.Dice{}
	}
	d := dice.Dice{Count: s.number(m[1]), Sides: s.number(m[2])}
	if m[3] != "" {
		d.Bonus = s.number(m[3])
	}
	return d
}

func (s *scanner) extra() extra {
	return extra{s.text("an extra description's keywords"), s.text("an extra description")}
}

// scripts passes the lines that attach DG scripts to a record.
func (s *scanner) scripts() {
	for line, _ := s.peek(); strings.HasPrefix(line, "T"); line, _ = s.peek() {
		s.note(script, "trigger %d", s.number(s.fields("T and a trigger's number", 2)[1]))
	}
}

func excerpt(s string) string { return fmt.Sprintf("%.40q", s) }
