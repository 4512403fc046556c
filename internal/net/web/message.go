package web

import (
	"encoding/json"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
	"cragwood/internal/net/session"
)

// request is a message from the page: a typed line, or else a report on
// itself. The first is a report, and each later one is answered.
type request struct {
	Line         *string `json:"line"`
	Ticket       string  `json:"ticket"`
	Width        int     `json:"width"`
	ScreenReader bool    `json:"screenReader"`
	// Seen is the number of the last update that the page has read: with a ticket, on the link that it had.
	Seen int `json:"seen"`
}

// update is a message to the page. Text travels as spans, never as markup.
type update struct {
	Lines   [][]span `json:"lines,omitempty"`
	Prompt  []span   `json:"prompt,omitempty"`
	Secret  bool     `json:"secret,omitempty"`
	Packets []packet `json:"packets,omitempty"`
	// Ticket comes on entering the game and when the last no longer holds, and is renewed with each answer to a report.
	Ticket string `json:"ticket,omitempty"`
	End    ending `json:"end,omitempty"`
	// Number counts this link's updates that have text, from entering the game. Received counts the page's lines.
	Number   int `json:"number,omitempty"`
	Received int `json:"received,omitempty"`
	// Resumed comes on entering the game, if the page's last link is remembered. The text then starts with what it missed.
	Resumed *resumption `json:"resumed,omitempty"`
	// Refusal says why the page's ticket was not taken.
	Refusal string `json:"refusal,omitempty"`
}

// resumption is how a page's last link ended.
type resumption struct {
	Received int `json:"received"`
	// Gap is set if the page missed more than was kept.
	Gap bool `json:"gap,omitempty"`
}

type span struct {
	Text  string `json:"text"`
	Style string `json:"style,omitempty"`
}

type packet struct {
	Name string          `json:"name"`
	Body json.RawMessage `json:"body"`
}

// ending tells the page whether to come back.
type ending string

const (
	goodbye   ending = "goodbye"
	reconnect ending = "reconnect"
)

// updateOf leaves wrapping to the page, unless the player has set a width.
func updateOf(f session.Frame) update {
	if f.Colour == link.Off {
		f.Text, f.Prompt = text.Plain(f.Text), text.Plain(f.Prompt)
	}
	u := update{Lines: linesOf(text.Wrap(f.Text, f.Width)), Secret: f.Secret}
	for _, s := range text.Spans(f.Prompt) {
		u.Prompt = append(u.Prompt, span{s.Text, s.Style.String()})
	}
	for _, p := range f.Packets {
		u.Packets = append(u.Packets, packet(p))
	}
	switch f.End {
	case session.Goodbye:
		u.End = goodbye
	case session.Reconnect:
		u.End = reconnect
	}
	return u
}

// linesOf splits whole lines of styled text. A style can run over several.
func linesOf(styled string) (lines [][]span) {
	line := []span{}
	for _, s := range text.Spans(styled) {
		for piece := range strings.Lines(s.Text) {
			piece, ended := strings.CutSuffix(piece, "\n")
			if piece != "" {
				line = append(line, span{piece, s.Style.String()})
			}
			if ended {
				lines, line = append(lines, line), []span{}
			}
		}
	}
	return lines
}
