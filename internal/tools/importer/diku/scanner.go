package diku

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
	// sentence tells prose that has lost its ~ from the tags and numbers that a server has added.
	sentence = regexp.MustCompile(`\pL{2,}[,.]? +\p{Ll}+[,.]? +\p{Ll}+|\p{Ll}{2}[.!?]$|^#`)
)

// scanner reads the lines of one file. After its first error every method
// returns a zero value, so a record's reader need check only where it loops.
type scanner struct {
	file    string
	lines   []string
	next    int // the index of the next line, and so the number of the last one read
	colours *regexp.Regexp
	// ends matches the line that ends a list of records.
	ends func(line string) bool

	// These belong to the record being read.
	anyTilde bool // a ~ ends a text wherever it stands in the line
	record   Header
	err      *SyntaxError
	report   Report
}

func newScanner(file string, lines []string) *scanner {
	return &scanner{file: file, lines: lines, colours: colourCodes(lines), ends: func(line string) bool { return line[0] == '$' }}
}

// records reads up to the line that ends them. After a broken record it goes on with the next.
func records[R any](w *World, s *scanner, noun string, read func(*scanner, Header) R) (found []R) {
	for s.err = nil; ; s.err = nil {
		if line, more := s.peek(); !more || s.ends(line) {
			return found
		}
		r, err := readRecord(s, noun, read)
		if err == nil {
			found = append(found, r)
			w.Report.merge(s.report)
			continue
		}
		w.Broken = append(w.Broken, err)
		for s.next < len(s.lines) && !recordStart.MatchString(s.lines[s.next]) && !s.endsHere() {
			s.next++
		}
	}
}

func (s *scanner) endsHere() bool {
	line := strings.TrimSpace(s.lines[s.next])
	return line != "" && s.ends(line) && (line[0] != '$' || len(line) <= len("$~"))
}

// readRecord reads one record, or else stops just past its first line.
//
// tbaMUD ends a text only at a ~ that ends a line, and the others at any ~. A
// record that makes no sense the first way is tried the second.
func readRecord[R any](s *scanner, noun string, read func(*scanner, Header) R) (r R, err *SyntaxError) {
	line := s.line("a " + noun)
	m := recordStart.FindStringSubmatch(line)
	if m == nil {
		s.fail("expected the next %s's number, such as #3001, but found %s", noun, excerpt(line))
		return r, s.err
	}
	start := s.next
	s.record.Vnum, s.record.At = Vnum(s.number(m[1])), s.position()
	for _, s.anyTilde = range []bool{false, true} {
		s.err, s.report = nil, Report{}
		r = read(s, s.record)
		if s.err == nil {
			return r, nil
		}
		s.next = start
		if err == nil {
			err = s.err
		}
	}
	err.Problem = fmt.Sprintf("%s #%d: %s", noun, s.record.Vnum, err.Problem)
	return r, err
}

func (s *scanner) position() Position { return Position{s.file, max(1, s.next)} }

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = &SyntaxError{s.position(), fmt.Sprintf(format, args...)}
	}
}

func (s *scanner) note(kind Loss, format string, args ...any) {
	s.report.Note(kind, s.position(), format, args...)
}

// lose counts a loss for the record being read, if it has what is lost.
func (s *scanner) lose(kind Loss, has bool) {
	if has && len(s.report.notes[kind]) == 0 {
		s.report.Note(kind, s.record.At, "#%d", s.record.Vnum)
	}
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

// more shows the next line of a record that has no mark of its own at its end.
func (s *scanner) more() (line string, more bool) {
	line, more = s.peek()
	return line, more && line[0] != '#' && !s.ends(line)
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

// skipUnknown passes the line just read, and all that follows it up to one that is known.
// If it looks like prose, a ~ has gone astray, and that is an error.
func (s *scanner) skipUnknown(line, expected string, known *regexp.Regexp) {
	if sentence.MatchString(line) && !strings.HasSuffix(line, "~") || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "~") {
		s.fail("expected %s, but found %s%s", expected, excerpt(line), s.hint())
		return
	}
	s.note(unknownLines, "%s in #%d", excerpt(line), s.record.Vnum)
	for next, more := s.more(); more && !known.MatchString(next); next, more = s.more() {
		s.next++
	}
}

// raw reads up to a ~.
func (s *scanner) raw(what string) string {
	start := s.next
	for s.err == nil && s.next < min(len(s.lines), start+maxTextLines) {
		s.next++
		if last, ended := s.cutTilde(s.lines[s.next-1]); ended {
			return strings.Join(append(slices.Clip(s.lines[start:s.next-1]), last), "\n")
		}
	}
	if s.err == nil {
		s.next = min(start+1, len(s.lines))
		s.fail("no ~ ends %s, which starts here; the file may have been cut short", what)
	}
	return ""
}

func (s *scanner) text(what string) string { return s.decode(s.raw(what)) }

// decode reads colour codes. A backtick was an opening quote, and here would mark a command.
func (s *scanner) decode(raw string) string {
	if raw == "(null)" { // what some editors save for no text
		return ""
	}
	return strings.ReplaceAll(readColour(s.colours, raw), "`", "'")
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

var word = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)

// split gives the words of a line, up to any comment. Words in quotes are one.
func split(line string) []string {
	data, _, _ := strings.Cut(line, "*")
	words := word.FindAllString(data, -1)
	for i := range words {
		words[i] = strings.Trim(words[i], `'"`)
	}
	return words
}

// fields reads a line of at least that many words.
func (s *scanner) fields(what string, least int) []string {
	line := s.line(what)
	words := split(line)
	if len(words) < least || strings.Contains(strings.Join(words, ""), "~") {
		s.fail("expected %s, but found %s%s", what, excerpt(line), s.hint())
		return make([]string, least)
	}
	return words
}

// surplus counts the words of a line past those that stock servers have, unless they are all 0.
func (s *scanner) surplus(words []string, stock int) {
	if extra := words[min(stock, len(words)):]; slices.ContainsFunc(extra, isSet) {
		s.note(unknownLines, "%s in #%d", excerpt(strings.Join(extra, " ")), s.record.Vnum)
	}
}

func isSet(word string) bool { return word != "0" && word != "-1" && word != "" }

// hint gives the usual reason that a line is not what the format calls for.
func (s *scanner) hint() string {
	if s.next == len(s.lines) {
		return "; the file may have been cut short"
	}
	return "; look for a missing or extra ~ or line above"
}

// numbers reads a line of whole numbers: at least least of them, and on a stock server up to stock. Those that it lacks are 0.
func (s *scanner) numbers(what string, least, stock int) []int {
	numbers, words := make([]int, stock), s.fields(what, least)
	for i, word := range words[:min(stock, len(words))] {
		if _, err := strconv.Atoi(word); err != nil && i >= least {
			return numbers // a remark
		}
		numbers[i] = s.number(word)
	}
	s.surplus(words, stock)
	return numbers
}

// number reads a whole number, held to 32 bits so that sums of a few cannot overflow.
func (s *scanner) number(word string) int {
	n, err := strconv.ParseInt(word, 10, 64)
	if err != nil {
		s.fail("expected a whole number, but found %s%s", excerpt(word), s.hint())
	}
	return int(max(math.MinInt32, min(n, math.MaxInt32)))
}

// reference reads an optional vnum. Servers with unsigned numbers save "none" as 65535.
func reference(n int) Vnum {
	if n < 0 || n == math.MaxUint16 {
		return None
	}
	return Vnum(n)
}

// ParseFlags reads a bit vector as CircleMUD writes it: a sum, or one letter for each bit from a.
func ParseFlags(word string) (f Flags, ok bool) {
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return Flags(n), true //nolint:gosec // the bits are what is wanted
	}
	for _, letter := range word {
		switch {
		case 'a' <= letter && letter <= 'z':
			f |= 1 << (letter - 'a')
		case 'A' <= letter && letter <= 'Z':
			f |= 1 << (letter - 'A' + 26)
		default:
			return 0, false
		}
	}
	return f, true
}

func (s *scanner) flags(word string) Flags {
	f, ok := ParseFlags(word)
	if !ok {
		s.fail("expected flags, as a number or as letters, but found %s%s", excerpt(word), s.hint())
	}
	return f
}

// allDice picks the dice out of some words, since servers differ in what else stands among them.
func (s *scanner) allDice(words []string) (all []dice.Dice) {
	for _, word := range words {
		if m := dicePattern.FindStringSubmatch(word); m != nil {
			d := dice.Dice{Count: s.number(m[1]), Sides: s.number(m[2])}
			if m[3] != "" {
				d.Bonus = s.number(m[3])
			}
			all = append(all, d)
		}
	}
	return all
}

func (s *scanner) extra() Extra {
	return Extra{s.text("an extra description's keywords"), s.text("an extra description")}
}

func excerpt(s string) string { return fmt.Sprintf("%.40q", s) }
