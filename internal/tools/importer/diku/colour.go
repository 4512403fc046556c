package diku

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"cragwood/internal/base/text"
)

// Text that has been read has a mark of one character wherever its colour changes:
// noColour, or one of the characters after it for each of text.ColourNames.
const (
	noColour = '\ue000'
	lastMark = '\ue01f'
)

func isMark(r rune) bool { return noColour <= r && r <= lastMark }

// colourCodes matches the codes that a file uses. Most of their signs are common in
// plain text, so a style counts only in a file that somewhere turns colour off with it.
func colourCodes(lines []string) *regexp.Regexp {
	// Mail addresses are matched only so that they can be kept.
	patterns := []string{`[\w.]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\b|@@|@\[[^\]\s]{1,12}\]|@[a-zA-Z0-9_=+*-]|\x1b\[[0-9;]*[a-zA-Z]|\\c\d\d`}
	for _, style := range []struct {
		off   []string
		codes string
	}{
		{[]string{"&n", "&N", "&0"}, `&&|&[+-][a-zA-Z]|&[01]\d|&[a-zA-Z0-9]`},
		{[]string{"{x"}, `\{\{|\{[a-zA-Z0-9*]`},
		{[]string{"\tn"}, `\t[a-zA-Z]|\t\[[^\]\s]{1,12}\]`},
		{[]string{"/c0"}, `/c[a-zA-Z0-9]`},
		{[]string{"`w", "`x", "`0"}, "`[a-zA-Z0-9]"},
		{[]string{"#n"}, `#[a-zA-Z]\B|#n`},
	} {
		if slices.ContainsFunc(lines, func(line string) bool { return endsColour(line, style.off) }) {
			patterns = append(patterns, style.codes)
		}
	}
	return regexp.MustCompile(strings.Join(patterns, "|"))
}

// endsColour reports whether one of the codes is in a line, and is not the start of a word, as in `west'.
func endsColour(line string, codes []string) bool {
	return slices.ContainsFunc(codes, func(code string) bool {
		_, after, found := strings.Cut(line, code)
		return found && (after == "" || !strings.ContainsAny(code, "`#\t") || !unicode.IsLower(rune(after[0])))
	})
}

// readColour puts marks in place of codes.
func readColour(codes *regexp.Regexp, s string) string {
	s = Plain(s)
	if !strings.ContainsAny(s, "@&{/`#\t\x1b\\") {
		return s
	}
	return codes.ReplaceAllStringFunc(s, func(code string) string {
		switch last := code[len(code)-1]; {
		case code == "@@", code == "&&", code == "{{":
			return code[:1]
		case strings.IndexByte(code, '@') > 0:
			return code
		case code[0] == '\x1b':
			return ansiMark(code)
		case last == '_' || last == '=' || last == '-' || last == '*':
			return ""
		default:
			return letterMark(last)
		}
	})
}

// letterMark takes the letters that nearly all servers agree on. Plain white, and all others, are no colour.
func letterMark(letter byte) string {
	for name, letters := range map[string]string{
		"red": "rR", "orange": "oO", "yellow": "yY", "green": "gG", "cyan": "cC", "blue": "bBaA", "purple": "mM", "pink": "pP", "grey": "dDK", "bold": "W+",
	} {
		if strings.IndexByte(letters, letter) >= 0 {
			return string(noColour + 1 + rune(slices.Index(text.ColourNames(), name))) //nolint:gosec // there are few
		}
	}
	return string(noColour)
}

func ansiMark(code string) string {
	if end := len(code) - 1; code[end] == 'm' && code[end-2] == '3' && '1' <= code[end-1] && code[end-1] <= '6' {
		return letterMark("rgybmc"[code[end-1]-'1'])
	}
	return string(noColour)
}

// Plain is text without its colour.
func Plain(s string) string {
	return strings.Map(func(r rune) rune {
		if isMark(r) {
			return -1
		}
		return r
	}, s)
}

// Markup writes the colour of some text as a builder would. Its braces must be in pairs.
func Markup(s string) string {
	var out strings.Builder
	colour, span := noColour, ""
	flush := func() {
		words := strings.TrimSpace(span)
		if colour != noColour && words != "" {
			span = strings.Replace(span, words, "{@"+text.ColourNames()[colour-noColour-1]+" "+words+"}", 1)
		}
		out.WriteString(span)
	}
	for {
		i := strings.IndexFunc(s, isMark)
		if i < 0 {
			span += s
			flush()
			return out.String()
		}
		next := []rune(s[i : i+len(string(noColour))])[0]
		span, s = span+s[:i], s[i+len(string(next)):]
		if next != colour {
			flush()
			colour, span = next, ""
		}
	}
}
