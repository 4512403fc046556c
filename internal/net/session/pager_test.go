package session_test

import (
	"strings"
	"testing"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
	"cragwood/internal/net/session"
	"cragwood/internal/net/session/sessiontest"
)

func TestAPageFitsTheWindowAsItIsNow(t *testing.T) {
	t.Parallel()
	for _, display := range []link.Display{{}, {Width: 80}} {
		bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
			t.Helper()
			const narrow, height = 30, 8
			ann := play(t, game)
			ann.become(func(c *link.Client) { c.Width, c.Height = 80, height })
			long := strings.Repeat(strings.Repeat("word ", 14)+"end\n", 30)
			game.Hub.Deliver([]link.Output{{Link: 1, Text: long, Long: true, Reply: true, Display: &display}})
			ann.become(func(c *link.Client) { c.Width = narrow })
			time.Sleep(time.Second)
			ann.expect("more lines")
			ann.say("")
			if page := text.Wrap(ann.screen(), narrow); strings.Count(page, "\n")+1 != height {
				t.Errorf("with %+v, a screen of %d rows was sent:\n%s", display, height, page)
			}
		})
	}
}
