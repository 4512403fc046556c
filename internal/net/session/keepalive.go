package session

import "time"

// keepAlive sends something on each link that has been quiet, until the Hub is closed. A proxy cuts off a
// link that carries no data, and does not count TCP's own keep-alives as any.
func (h *Hub) keepAlive(longestSilence time.Duration) {
	// A link is written to unless it was since the last round, so two rounds make the longest silence.
	rounds := time.NewTicker(longestSilence / 2)
	defer rounds.Stop()
	for {
		select {
		case <-rounds.C:
			for _, s := range h.all() {
				s.nudge()
			}
		case <-h.pacer.done:
			return
		}
	}
}

func (s *session) nudge() {
	// A paused link may be on its way to the next process.
	s.hub.mu.RLock()
	defer s.hub.mu.RUnlock()
	s.mu.Lock()
	quiet := !s.spoke && s.ending == 0 && !s.hub.paused
	s.spoke, s.wantKeepAlive = false, quiet
	s.mu.Unlock()
	if quiet {
		s.push()
	}
}
