package e2e

import (
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// patience is how long anything is waited for. Only a failing test takes it.
const patience = time.Minute

// stream gathers what a process or a connection says, for a test to wait on.
type stream struct {
	t    *testing.T
	name string

	mu       sync.Mutex
	text     strings.Builder
	inColour bool
	// seen is how much of the text has been matched or passed over.
	seen  int
	ended bool
	news  chan struct{}
}

func newStream(t *testing.T, name string) *stream {
	t.Helper()
	return &stream{t: t, name: name, news: make(chan struct{}, 1)}
}

func (s *stream) Write(b []byte) (int, error) {
	s.update(func() {
		for _, c := range b {
			switch {
			case c == '\x1b', s.inColour:
				s.inColour = c != 'm'
			case c != '\r':
				s.text.WriteByte(c)
			}
		}
	})
	return len(b), nil
}

func (s *stream) end() { s.update(func() { s.ended = true }) }

func (s *stream) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	select {
	case s.news <- struct{}{}:
	default:
	}
}

// String is all that has been said, without colours or carriage returns.
func (s *stream) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

// expect waits for new text that matches a pattern, in which a space stands for
// any white space. It returns the match and its groups.
func (s *stream) expect(pattern string) []string {
	s.t.Helper()
	found := s.await(pattern)
	if found == nil {
		s.t.Fatalf("%s ended without saying %q:\n%s", s.name, pattern, s.tail())
	}
	return found
}

// await is expect, but returns nil if the stream ends first.
func (s *stream) await(pattern string) []string {
	s.t.Helper()
	wanted := regexp.MustCompile(strings.ReplaceAll(pattern, " ", `\s+`))
	for deadline := time.After(patience); ; {
		s.mu.Lock()
		ended := s.ended
		s.mu.Unlock()
		fresh := s.String()[s.seen:]
		if at := wanted.FindStringIndex(fresh); at != nil {
			s.seen += at[1]
			return wanted.FindStringSubmatch(fresh)
		} else if ended {
			return nil
		}
		select {
		case <-s.news:
		case <-deadline:
			s.t.Fatalf("%s did not say %q:\n%s", s.name, pattern, s.tail())
		}
	}
}

// expectEnd waits for the far end to close.
func (s *stream) expectEnd() {
	s.t.Helper()
	s.await(`\z.`)
}

func (s *stream) tail() string {
	text := s.String()
	return text[max(0, min(s.seen-300, len(text)-300), len(text)-4000):]
}
