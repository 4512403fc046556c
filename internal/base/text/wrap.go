package text

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Width counts the columns that one line takes on a terminal. Styles take none.
func Width(line string) int {
	columns := 0
	for line != "" {
		size, width := nextCell(line)
		line, columns = line[size:], columns+width
	}
	return columns
}

// nextCell measures what starts s: a mark, or a character with all that combines with it.
func nextCell(s string) (size, width int) {
	switch c := s[0]; {
	case c == spanOpen:
		return min(2, len(s)), 0
	case c < ' ':
		return 1, 0
	case c < utf8.RuneSelf && (len(s) == 1 || s[1] < utf8.RuneSelf):
		return 1, 1
	}
	cluster, _, width, _ := uniseg.FirstGraphemeClusterInString(s, -1)
	// A Unicode prepend character joins whatever follows it, but must not swallow a style mark.
	if at := strings.IndexFunc(cluster, func(r rune) bool { return r < ' ' }); at > 0 {
		return at, width
	}
	return len(cluster), width
}

// Wrap breaks the lines of s that are wider than width, keeping its styles. A
// line that fits is untouched, so columns and maps survive; a broken one keeps
// its indent. A width of 0 breaks nothing.
func Wrap(s string, width int) string {
	var out strings.Builder
	out.Grow(len(s))
	eachRow(s, width, func(indent, row string, ended bool) {
		out.WriteString(indent)
		out.WriteString(row)
		if ended {
			out.WriteByte('\n')
		}
	})
	return out.String()
}

// eachRow visits the rows of s as Wrap lays them out. Only the last can lack a line ending.
func eachRow(s string, width int, visit func(indent, row string, ended bool)) {
	for s != "" {
		line, after, ended := strings.Cut(s, "\n")
		s = after
		row, rest := cutRow(line, width)
		visit("", row, ended || rest != "")
		if rest == "" {
			continue
		}
		indent := line[:min(len(line)-len(strings.TrimLeft(line, " ")), width/2)]
		for rest != "" {
			row, rest = cutRow(rest, width-len(indent))
			visit(indent, row, ended || rest != "")
		}
	}
}

// cutRow takes as many words as fit, or as much of a word that cannot.
func cutRow(line string, width int) (row, rest string) {
	if width <= 0 || len(line) <= width {
		return line, ""
	}
	// Plain text, which most is, has a column to each byte.
	plain := plainPrefix(line[:width])
	lastGap := 0
	if space := strings.LastIndexByte(plain, ' '); space > 0 {
		lastGap = len(strings.TrimRight(plain[:space], " "))
	}
	columns, inWord := len(plain), plain != "" && plain[len(plain)-1] != ' '
	for at := len(plain); at < len(line); {
		size, w := nextCell(line[at:])
		space := line[at] == ' ' && size == 1
		if space && inWord {
			lastGap = at
		}
		if w > 0 {
			if columns > 0 && columns+w > width {
				if lastGap > 0 {
					at = lastGap
				}
				return line[:at], strings.TrimLeft(line[at:], " ")
			}
			inWord = !space
		}
		at, columns = at+size, columns+w
	}
	return line, ""
}

// plainPrefix is the printable ASCII that starts s, less its last character, which may combine with what follows.
func plainPrefix(s string) string {
	end := 0
	for end < len(s) && s[end] >= ' ' && s[end] < utf8.RuneSelf {
		end++
	}
	return s[:max(end-1, 0)]
}

// CutLines splits s after n lines. Spans that cross the cut carry on in rest.
func CutLines(s string, n int) (head, rest string) {
	var open []byte
	for i := 0; i < len(s)-1; i++ {
		switch s[i] {
		case spanOpen:
			open = append(open, s[i:i+2]...)
			i++
		case spanClose:
			open = open[:max(len(open)-2, 0)]
		case '\n':
			n--
			if n <= 0 && strings.Trim(s[i+1:], string(spanClose)) != "" {
				return s[:i] + strings.Repeat(string(spanClose), len(open)/2) + "\n", string(open) + s[i+1:]
			}
		}
	}
	return s, ""
}
