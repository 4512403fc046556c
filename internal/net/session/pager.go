package session

import (
	"cmp"
	"math"
	"strings"

	"cragwood/internal/base/text"
)

// shortestPage keeps paging bearable in a tiny window.
const shortestPage = 5

func (s *session) paged() bool {
	return s.client.Height > 0 && s.display.Pager.Or(!s.screenReader())
}

// wrap breaks lines as the screen will show them: a chosen width cannot widen the window.
func (s *session) wrap(lines string) string {
	width := cmp.Or(s.display.Width, s.client.Width)
	return text.Wrap(lines, min(width, cmp.Or(s.client.Width, width)))
}

// queuePage queues what fits above the prompt in the window as it is now, and keeps the rest.
func (s *session) queuePage(lines string) {
	wrapped := s.wrap(lines)
	promptRows := 1 + (text.Width(pagerPrompt(wrapped))-1)/cmp.Or(s.client.Width, math.MaxInt)
	var page string
	page, s.unpaged = text.CutLines(wrapped, max(s.client.Height-promptRows, shortestPage))
	s.queueText(page)
}

func (s *session) currentPrompt() string {
	if s.unpaged == "" {
		return s.prompt
	}
	return pagerPrompt(s.unpaged)
}

func pagerPrompt(unpaged string) string {
	left := text.Count(strings.Count(unpaged, "\n"), "more line")
	return text.Faint.Paint("["+left+": Enter, or q to stop]") + " > "
}

// turnPage reports whether a line was meant for the pager. Any other ends the paging, and is a command.
func (s *session) turnPage(line string) (taken bool) {
	s.mu.Lock()
	rest := s.unpaged
	s.unpaged = ""
	if rest != "" {
		line = strings.TrimSpace(line)
		if line == "" {
			s.queuePage(rest)
		}
		taken = line == "" || strings.EqualFold(line, "q")
		s.wantPrompt = s.wantPrompt || taken
	}
	s.mu.Unlock()
	if taken {
		s.push()
	}
	return taken
}

// interrupt answers Ctrl-C: it ends any paging, and shows the prompt afresh.
func (s *session) interrupt() {
	s.mu.Lock()
	s.unpaged, s.wantPrompt = "", true
	s.mu.Unlock()
	s.flush()
}
