package entity

import (
	"bytes"
	"slices"
	"strings"

	"cragwood/internal/base/text"
)

const (
	// seenSize is how many bytes of output are remembered for each player.
	seenSize = 4 << 10
	// longestSeen is how much of one message is, so that one long page cannot push out all the rest.
	longestSeen = seenSize / 2
)

// One of these starts each message in the ring. UTF-8 has neither.
const (
	ownMessage   = 0xfe
	otherMessage = 0xff
)

// Seen is the latest output that a player was sent in this stay. It is a ring of bytes, so keeping a message is one copy.
type Seen struct {
	ring *[seenSize]byte
	next int
}

// Message is the text that one step sent a player.
type Message struct {
	Text string
	// Own is set if a command of the player's had a part in it. They may then have chosen its words.
	Own bool
}

// Keep remembers a message, and forgets the oldest to make room.
func (s *Seen) Keep(message []byte, own bool) {
	if len(message) == 0 {
		return
	}
	if s.ring == nil {
		s.ring = new([seenSize]byte)
	}
	s.ring[s.next] = otherMessage
	if own {
		s.ring[s.next] = ownMessage
	}
	message = message[:min(len(message), longestSeen)]
	fitted := copy(s.ring[s.next+1:], message)
	copy(s.ring[:], message[fitted:])
	s.next = (s.next + 1 + len(message)) % seenSize
}

// Messages lists what is remembered, oldest first and without styles. It leaves out one whose start has been overwritten.
func (s *Seen) Messages() (messages []Message) {
	if s.ring == nil {
		return nil
	}
	all := string(s.ring[s.next:]) + string(s.ring[:s.next])
	end := len(all)
	for i := end - 1; i >= 0; i-- {
		if all[i] == ownMessage || all[i] == otherMessage {
			plain := strings.ToValidUTF8(text.Plain(all[i+1:end]), "")
			messages, end = append(messages, Message{Text: strings.Trim(plain, "\n"), Own: all[i] == ownMessage}), i
		}
	}
	slices.Reverse(messages)
	return messages
}

// Forget drops everything, if any of it has a name in it.
func (s *Seen) Forget(name string) {
	if s.ring == nil {
		return
	}
	// The name may lie across the ring's end.
	seam := string(s.ring[seenSize-len(name):]) + string(s.ring[:len(name)])
	if bytes.Contains(s.ring[:], []byte(name)) || strings.Contains(seam, name) {
		*s = Seen{}
	}
}
