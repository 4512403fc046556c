package text

import (
	"net/url"
	"strings"
	"unicode"
)

// Links is the kinds of OSC 8 link that a screen follows. Only the Exit and Command styles make links, and no player's text has a style.
type Links struct {
	// Send links run a command, and Prompt links put one on the input line.
	Send   bool `json:"send,omitempty"`
	Prompt bool `json:"prompt,omitempty"`
}

// glue stands for a space within a command while text is wrapped, so that a link is not cut in two.
const glue = "\u00a0"

// glueCommands joins the words of each command that is short enough to keep whole.
func glueCommands(s string, width int) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(s, commandOpen)
		if !found {
			return out.String() + s
		}
		end := indexOrEnd(rest, spanClose)
		command := rest[:end]
		if Width(command) <= width/2 {
			command = strings.ReplaceAll(command, " ", glue)
		}
		out.WriteString(before + commandOpen + command)
		s = rest[end:]
	}
}

// appendSpan draws a span's text. One in the Exit or Command style can be a list.
func (l Links) appendSpan(dst []byte, span Span) []byte {
	if l == (Links{}) || span.Style != Exit && span.Style != Command {
		return append(dst, span.Text...)
	}
	for piece := range strings.SplitAfterSeq(strings.ReplaceAll(span.Text, glue, " "), ", ") {
		label := strings.TrimRight(piece, ", ")
		if target := l.target(span.Style, label); target != "" {
			dst = append(dst, "\x1b]8;;"+target+"\x1b\\"+label+"\x1b]8;;\x1b\\"+piece[len(label):]...)
		} else {
			dst = append(dst, piece...)
		}
	}
	return dst
}

// target is "" for a label that gets no link. An exit is taken at a click. A command is only
// offered where it can be, since it may need more words, or be one to think twice about.
func (l Links) target(style Style, label string) string {
	command := label
	if gap := strings.IndexAny(label, "<["); gap >= 0 {
		command = label[:gap]
	}
	switch escaped := url.PathEscape(command); {
	case command == "" || strings.ContainsFunc(command, unsafeInLink):
		return ""
	case style == Exit && (!l.Send || strings.Contains(command, " ")):
		return ""
	case style == Exit:
		return "send:" + url.PathEscape(strings.ToLower(command))
	case l.Prompt:
		return "prompt:" + escaped
	case command == label:
		return "send:" + escaped
	default:
		return ""
	}
}

// unsafeInLink keeps out whatever could start a second command, or end the Lua string in which some Mudlets put the first.
func unsafeInLink(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" #'-.:", r)
}
