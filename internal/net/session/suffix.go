package session

import (
	"strings"

	"cragwood/internal/base/text"
)

// setSuffix obeys OUTPUTSUFFIX, and reports whether that was the line. As on
// TinyMUD and its heirs, it lets a program tell a reply from what else happens.
func (s *session) setSuffix(line string) (taken bool) {
	rest, ok := strings.CutPrefix(line, "OUTPUTSUFFIX")
	if !ok || rest != "" && rest[0] != ' ' {
		return false
	}
	suffix := strings.TrimSpace(text.Clean(rest))
	if suffix != "" {
		suffix += "\n"
	}
	s.mu.Lock()
	s.suffix, s.wantPrompt = suffix, true
	s.mu.Unlock()
	s.reply("")
	return true
}
