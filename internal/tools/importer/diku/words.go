package diku

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"cragwood/internal/base/text"
)

const (
	// fullLine is the least length at which a line is taken to have been wrapped, not ended.
	fullLine = 55
	// minCentredIndent is the least indentation that is more than a paragraph's.
	minCentredIndent = 4
)

var drawing = regexp.MustCompile(`\S {4,}\S|[-=_*#~+|/\\]{3}|^\s*[|+]|^[^\pL\pN]+$`)

// OneLine is a name or a title, with no colour.
func OneLine(s string) string { return squeeze(text.Clean(Plain(s))) }

func squeeze(s string) string { return strings.Join(strings.Fields(s), " ") }

// Sentence is a presence line, with its colour.
func Sentence(s string) string { return squeeze(coloured(text.Clean(s))) }

// coloured leaves the colour out of text whose own braces could be taken for the end of it.
func coloured(s string) string {
	if strings.ContainsAny(s, "{}") {
		return strings.ReplaceAll(Plain(s), "{@", "{ @")
	}
	return Markup(s)
}

// Prose undoes the wrapping of a description, leaving one line for each
// paragraph. Short lines, as on a sign, stay apart, and drawings and centred lines keep their spaces.
func Prose(s string) string {
	var out strings.Builder
	var previous string // the line before, if prose can run on from it
	for marked := range strings.SplitSeq(text.CleanLines(s), "\n") {
		line := strings.TrimRightFunc(Plain(marked), unicode.IsSpace)
		body := strings.TrimSpace(line)
		first, _ := utf8.DecodeRuneInString(body)
		centred := len(line)-len(body) >= minCentredIndent && len(body) < fullLine && !unicode.IsLower(first)
		if line == "" || centred || drawing.MatchString(line) {
			out.WriteString("\n" + marked)
			previous = ""
			continue
		}
		if previous != "" && (unicode.IsLower(first) || len(previous) >= fullLine && line[0] != ' ') {
			out.WriteByte(' ')
		} else {
			out.WriteByte('\n')
		}
		out.WriteString(squeezeMarked(marked))
		previous = line
	}
	lines := strings.Split(coloured(out.String()), "\n")
	for i := range lines {
		lines[i] = strings.TrimRightFunc(lines[i], unicode.IsSpace)
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

// squeezeMarked is squeeze for text in which a mark may stand among the spaces.
func squeezeMarked(s string) string {
	var words []string
	var marks string
	for word := range strings.FieldsSeq(s) {
		if Plain(word) == "" {
			marks += word
		} else {
			words, marks = append(words, marks+word), ""
		}
	}
	return strings.Join(words, " ") + marks
}

// NounPhrase makes a short description fit the middle of a sentence.
func NounPhrase(name, otherwise string) string {
	name = strings.TrimSuffix(OneLine(name), ".")
	if name == "" {
		return otherwise
	}
	article := len(name) - len(text.Bare(name))
	return strings.ToLower(name[:article]) + name[article:]
}

// Keywords gives the words of a list that can pick something out, each once.
func Keywords(list string) []string {
	var words []string
	for word := range strings.FieldsSeq(strings.ToLower(OneLine(list))) {
		word = strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if word != "" && !slices.Contains([]string{"a", "an", "the", "of"}, word) && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

// Answers reports whether a word picks out something that has these keywords. It can be the start of one.
func Answers(keywords, word string) bool {
	return word != "" && slices.ContainsFunc(Keywords(keywords), func(keyword string) bool { return strings.HasPrefix(keyword, strings.ToLower(word)) })
}
