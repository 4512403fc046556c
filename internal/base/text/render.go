package text

import "strings"

// Terminal is what a screen can show.
type Terminal struct {
	Colours Colours
	// Width is where to wrap; 0 leaves that to the screen.
	Width int
	// ASCII is set for a screen that cannot show UTF-8.
	ASCII bool
	Links Links
}

// Append draws styled text for the terminal, ending lines with CR LF. It does
// not allocate, except to respell text, to make links or to grow dst.
func (t Terminal) Append(dst []byte, s string) []byte {
	if t.ASCII {
		s = ASCII(s)
	}
	if t.Links != (Links{}) && t.Width > 0 {
		s = glueCommands(s, t.Width)
	}
	var spans styleStack
	eachRow(s, t.Width, func(indent, row string, ended bool) {
		dst = append(dst, indent...)
		// Each row is coloured afresh, because clients filter and scroll by the line.
		var shown Style
		for row != "" {
			var span Span
			span, row = spans.next(row)
			if span.Text == "" {
				continue
			}
			dst = t.Colours.change(dst, shown, span.Style)
			dst, shown = t.Links.appendSpan(dst, span), span.Style
		}
		dst = t.Colours.change(dst, shown, 0)
		if ended {
			dst = append(dst, '\r', '\n')
		}
	})
	return dst
}

// Span is a run of text in one style: the innermost, or 0 for none.
type Span struct {
	Text  string
	Style Style
}

// Spans splits styled text into runs, for clients that do their own drawing.
func Spans(s string) []Span {
	var runs []Span
	var spans styleStack
	for s != "" {
		var span Span
		span, s = spans.next(s)
		if span.Text != "" {
			runs = append(runs, span)
		}
	}
	return runs
}

// styleStack follows the spans that are open. Those nested past its capacity take their parent's style.
type styleStack struct {
	styles [8]Style
	depth  int
}

// next takes text up to the first mark in s, and then opens or closes the span that it marks.
func (n *styleStack) next(s string) (span Span, rest string) {
	if n.depth > 0 {
		span.Style = n.styles[min(n.depth, len(n.styles))-1]
	}
	end := indexOrEnd(s[:indexOrEnd(s, spanClose)], spanOpen)
	span.Text, rest = s[:end], s[end:]
	switch {
	case rest == "":
		return span, ""
	case rest[0] == spanClose:
		n.depth = max(n.depth-1, 0)
		return span, rest[1:]
	case len(rest) == 1:
		return span, ""
	}
	if n.depth < len(n.styles) {
		n.styles[n.depth] = Style(rest[1])
	}
	n.depth++
	return span, rest[2:]
}

func indexOrEnd(s string, b byte) int {
	if at := strings.IndexByte(s, b); at >= 0 {
		return at
	}
	return len(s)
}
