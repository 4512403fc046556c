package session

import (
	"encoding/json"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
	"cragwood/internal/net/login"
)

// takeCredentials turns what a client sent by Char.Login into a line for the
// login. Anywhere but at the first prompt it is dropped, since it holds a password.
func (s *session) takeCredentials(event Event) (line string, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.admitted || s.prompt != login.FirstPrompt {
		return "", false
	}
	s.owesResult = true
	return "connect " + event.Name + " " + event.Line, true
}

// answerCredentials tells a client how its Char.Login went, if it is waiting to hear.
func (s *session) answerCredentials(success bool, why string) {
	if !s.owesResult {
		return
	}
	s.owesResult = false
	body, _ := json.Marshal(struct { // it holds only text and a truth value
		Success bool   `json:"success"`
		Message string `json:"message,omitempty"`
	}{success, strings.TrimSpace(text.Plain(why))})
	s.deliver(&link.Output{Packets: []link.Packet{{Name: "Char.Login.Result", Body: body}}})
}
