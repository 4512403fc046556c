package circle

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"cragwood/internal/base/text"
)

const (
	// Mail addresses are matched only so that they can be kept.
	commonCodes = `[\w.]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\b|@@|@\[[^\]\s]{1,12}\]|@[a-zA-Z0-9_=+*-]|\x1b\[[0-9;]*[a-zA-Z]|\\c\d\d`
	maxIDLength = 40
	// fullLine is the least length at which a line is taken to have been wrapped, not ended.
	fullLine = 55
	// minCentredIndent is the least indentation that is more than a paragraph's.
	minCentredIndent = 4
)

var (
	atCodes        = regexp.MustCompile(commonCodes)
	ampersandCodes = regexp.MustCompile(commonCodes + `|&&|&[+-][a-zA-Z]|&[01]\d|&[a-zA-Z0-9]`)
	ampersandReset = regexp.MustCompile(`&[nN0]`)
	drawing        = regexp.MustCompile(`\S {4,}\S|[-=_*#~+|/\\]{3}|^\s*[|+]|^[^\pL\pN]+$`)
)

// colourCodes picks the codes that a file uses. An & is common in plain text,
// so it counts only in a file that somewhere turns colour off with one.
func colourCodes(lines []string) *regexp.Regexp {
	if slices.ContainsFunc(lines, ampersandReset.MatchString) {
		return ampersandCodes
	}
	return atCodes
}

func uncolour(codes *regexp.Regexp, s string) string {
	if !strings.ContainsAny(s, "@&\x1b\\") {
		return s
	}
	return codes.ReplaceAllStringFunc(s, func(code string) string {
		switch {
		case code == "@@", code == "&&":
			return code[:1]
		case strings.IndexByte(code, '@') > 0:
			return code
		default:
			return ""
		}
	})
}

func oneLine(s string) string { return strings.Join(strings.Fields(text.Clean(s)), " ") }

// prose undoes the wrapping of a description, leaving one line for each
// paragraph. Short lines, as on a sign, stay apart, and drawings and centred lines keep their spaces.
func prose(s string) string {
	var out strings.Builder
	var previous string // the line before, if prose can run on from it
	for line := range strings.SplitSeq(text.CleanLines(s), "\n") {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		body := strings.TrimSpace(line)
		first, _ := utf8.DecodeRuneInString(body)
		centred := len(line)-len(body) >= minCentredIndent && len(body) < fullLine && !unicode.IsLower(first)
		if line == "" || centred || drawing.MatchString(line) {
			out.WriteString("\n" + line)
			previous = ""
			continue
		}
		if previous != "" && (unicode.IsLower(first) || len(previous) >= fullLine && line[0] != ' ') {
			out.WriteByte(' ')
		} else {
			out.WriteByte('\n')
		}
		out.WriteString(oneLine(line))
		previous = line
	}
	return strings.Trim(out.String(), "\n")
}

// nounPhrase makes a short description fit the middle of a sentence.
func nounPhrase(name, otherwise string) string {
	name = strings.TrimSuffix(oneLine(name), ".")
	if name == "" {
		return otherwise
	}
	article := len(name) - len(text.Bare(name))
	return strings.ToLower(name[:article]) + name[article:]
}

// keywords gives the words of a list that can pick something out, each once.
func keywords(list string) []string {
	var words []string
	for word := range strings.FieldsSeq(strings.ToLower(text.Clean(list))) {
		word = strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if word != "" && !slices.Contains([]string{"a", "an", "the", "of"}, word) && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

// slug makes an id of a name: "The Miller's Café" gives "millers-cafe".
func slug(name string) string {
	name = strings.NewReplacer("ß", "ss", "æ", "ae", "ø", "o", "'", "", "’", "").Replace(strings.ToLower(text.Bare(oneLine(name))))
	words := strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
			return r
		case unicode.Is(unicode.Mn, r):
			return -1
		default:
			return ' '
		}
	}, norm.NFD.String(name)))
	id := strings.Join(words, "-")
	if len(id) > maxIDLength {
		id = id[:maxIDLength]
		if end := strings.LastIndexByte(id, '-'); end > 0 {
			id = id[:end]
		}
	}
	return id
}

// namer hands out ids, each once. It counts the uses of each.
type namer map[string]int

// id is the name's slug, numbered if that is taken. A name with no Latin letters gives way to otherwise.
func (n namer) id(name, otherwise string) string {
	base := slug(name)
	if !strings.ContainsFunc(base, unicode.IsLetter) {
		base = otherwise
	}
	return n.unique(base)
}

func (n namer) unique(base string) string {
	id := base
	for n[id] > 0 {
		n[base]++
		id = base + "-" + strconv.Itoa(n[base])
	}
	n[id] = 1
	return id
}
