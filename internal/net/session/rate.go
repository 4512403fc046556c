package session

import (
	"strings"
	"time"

	"cragwood/internal/model/gameio"
)

const (
	// maxUnanswered is how many lines are read ahead of the game. What a line costs
	// is known only from its reply, so without this a whole burst would get in free.
	maxUnanswered = 8
	// replyTimeout is how long a reply is waited for. A line that makes the game panic never has one.
	replyTimeout = time.Second
)

// charge counts commands against the rate. They are paid for by a wait before
// the next read, so no line is ever in hand when a copyover comes.
func (s *session) charge(commands int) {
	if s.limiter == nil {
		return
	}
	for ; commands > 0; commands -= commandBurst {
		now := time.Now()
		s.due = now.Add(s.limiter.ReserveN(now, min(commands, commandBurst)).DelayFrom(now))
	}
}

// inheritLimiter carries on with the limiter of the character's last session, so that reconnecting brings no fresh burst.
func (s *session) inheritLimiter(login gameio.Input) {
	if s.limiter == nil {
		return
	}
	switch login := login.(type) {
	case gameio.Create:
		s.character = strings.ToLower(login.Name)
	case gameio.Join:
		s.character = strings.ToLower(login.Name)
	}
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	if last := s.hub.latest[s.character]; last != nil {
		s.limiter = last.limiter
		s.charge(1 + int(last.unpaid.Swap(0)))
	}
	s.hub.latest[s.character] = s
}

// bequeathLimiter keeps an ended session's limiter until its burst is whole again.
func (s *session) bequeathLimiter() {
	if s.character == "" {
		return
	}
	s.charge(int(s.unpaid.Swap(0)))
	owed := (commandBurst - s.limiter.Tokens()) / float64(s.limiter.Limit())
	time.AfterFunc(time.Duration(owed*float64(time.Second)), func() {
		s.hub.mu.Lock()
		defer s.hub.mu.Unlock()
		if s.hub.latest[s.character] == s {
			delete(s.hub.latest, s.character)
		}
	})
}

// awaitRateLimit waits until the lines that have been read are paid for.
func (s *session) awaitRateLimit() error {
	if s.limiter == nil {
		return s.reading.Err()
	}
	s.awaitReplies()
	s.charge(int(s.unpaid.Swap(0)))
	if wait := time.Until(s.due); wait > 0 {
		select {
		case <-time.After(wait):
		case <-s.reading.Done():
		}
	}
	return s.reading.Err()
}

func (s *session) awaitReplies() {
	for s.unanswered.Load() >= maxUnanswered {
		select {
		case <-s.answered:
		case <-time.After(replyTimeout):
			s.mu.Lock()
			s.recordReply()
			s.mu.Unlock()
		case <-s.reading.Done():
			return
		}
	}
}

// recordReply makes room for one more line. The caller holds the mutex.
func (s *session) recordReply() {
	if s.unanswered.Load() > 0 && s.unanswered.Add(-1) == maxUnanswered-1 {
		select {
		case s.answered <- struct{}{}:
		default:
		}
	}
}
