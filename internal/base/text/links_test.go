package text_test

import (
	"strings"
	"testing"

	"cragwood/internal/base/text"
)

func TestLinks(t *testing.T) {
	t.Parallel()
	both, send := text.Links{Send: true, Prompt: true}, text.Links{Send: true}
	readable := strings.NewReplacer("\x1b]8;;\x1b\\", ")", "\x1b]8;;", "(", "\x1b\\", " ", "\r\n", "|")
	for _, c := range []struct {
		links        text.Links
		styled, want string
	}{
		{text.Links{}, text.Exit.Paint("north") + text.Try("look"), "northTry look."},
		{both, text.Exit.Paint("North, up"), "(send:north North), (send:up up)"},
		{both, text.Exit.Paint("north, northeast, southwest, up"), "(send:north north), (send:northeast northeast),|(send:southwest southwest), (send:up up)"},
		{both, text.Exit.Paint("2 rooms north"), "2 rooms north"},
		{both, "It is shut fast. " + text.Try("open east"), "It is shut fast. Try|(prompt:open%20east open east)."},
		{both, text.Command.Paint("get #4 <box>"), "(prompt:get%20%234%20 get #4 <box>)"},
		{both, text.Command.Paint("n;quit") + text.Command.Paint(`a]]"`), `n;quita]]"`},
		{send, text.Command.Paint("look") + text.Command.Paint("get <it>"), "(send:look look)get <it>"},
		{both, text.Speech.Paint(text.Clean("\x01jquit\x02\x1b]8;;")), "jquit]8;;"},
	} {
		if got := readable.Replace(string(text.Terminal{Width: 26, Links: c.links}.Append(nil, c.styled))); got != c.want {
			t.Errorf("%q: got %q, want %q", c.styled, got, c.want)
		}
	}
}
