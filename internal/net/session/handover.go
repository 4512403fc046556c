package session

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/net/account"
	"cragwood/internal/net/login"
)

// HandoverVersion is the newest form of Handover that this build writes and reads.
const HandoverVersion = 1

// handoverTimeout is how long a link has to read its output before a copyover goes on without it.
const handoverTimeout = 2 * time.Second

// Handover is the links that pass from one process to the next, as JSON. A
// copyover is Pause, Detach, exec, Attach and Resume. If the exec fails, the
// same Hub takes the last two steps.
type Handover struct {
	Version int          `json:"version"`
	LastID  link.ID      `json:"last_id"`
	Links   []HandedLink `json:"links,omitempty"`
	// Lost lists links that ended after the game had stopped listening.
	Lost []link.ID `json:"lost,omitempty"`
}

// HandedLink is one link of a Handover.
type HandedLink struct {
	ID     link.ID     `json:"id"`
	Client link.Client `json:"client"`
	// Admitted is false for someone who must start their login again.
	Admitted bool         `json:"admitted,omitempty"`
	Display  link.Display `json:"display,omitzero"`
	Prompt   string       `json:"prompt,omitempty"`
	AtPrompt bool         `json:"at_prompt,omitempty"`
	Unpaged  string       `json:"unpaged,omitempty"`
	Suffix   string       `json:"suffix,omitempty"`
	// FD is the socket, which stays open across exec. State is the transport's own.
	FD    int             `json:"fd"`
	State json.RawMessage `json:"state"`
}

// Pause stops reading, and tells links that are not Portable to reconnect. The
// game must still be running: once Pause has returned nil, nothing more is
// submitted to it. Output is delivered as ever. After an error, call Resume.
func (h *Hub) Pause(ctx context.Context) error {
	h.mu.Lock()
	h.paused = true
	h.mu.Unlock()
	sessions := h.all()
	for _, s := range sessions {
		s.suspend()
	}
	// A reader can be stuck behind its own unread output.
	timeout := time.AfterFunc(handoverTimeout, func() {
		for _, s := range sessions {
			if s.stuck() {
				s.closeNow()
			}
		}
	})
	defer timeout.Stop()
	for _, s := range sessions {
		select {
		case <-s.readerStopped():
		case <-ctx.Done():
			return fmt.Errorf("waiting for links to pause: %w", ctx.Err())
		}
	}
	return nil
}

func (s *session) suspend() {
	portable, ok := s.conn.(Portable)
	if !ok {
		s.refuse(errRestarting)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stopReading()
	portable.Suspend(true)
}

func (s *session) readerStopped() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.stopped
}

func (s *session) stuck() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.sending && !isDone(s.stopped)
}

func isDone(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

// Detach sends what is queued and gives up the links of a paused Hub. Those
// that do not read it promptly are dropped.
func (h *Hub) Detach(ctx context.Context) Handover {
	sessions := h.all()
	slices.SortFunc(sessions, func(a, b *session) int { return cmp.Compare(a.id, b.id) })
	links := make([]HandedLink, len(sessions))
	errs := make([]error, len(sessions))
	var exports sync.WaitGroup
	for i, s := range sessions {
		exports.Go(func() { links[i], errs[i] = s.export(ctx) })
	}
	exports.Wait()

	h.mu.Lock()
	defer h.mu.Unlock()
	handover := Handover{Version: HandoverVersion, LastID: h.lastID, Lost: h.lost}
	h.lost = nil
	for i, handed := range links {
		if errs[i] == nil {
			handover.Links = append(handover.Links, handed)
		} else if handed.Admitted {
			h.config.Log.Warn("could not hand over a link", "link", handed.ID, "err", errs[i])
			handover.Lost = append(handover.Lost, handed.ID)
		}
	}
	return handover
}

func (s *session) export(ctx context.Context) (handed HandedLink, err error) {
	ctx, cancel := context.WithTimeout(ctx, handoverTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, s.closeNow)()
	s.flush()
	s.mu.Lock()
	handed = HandedLink{
		ID: s.id, Client: s.client, Admitted: s.admitted,
		Display: s.display, Prompt: s.prompt, AtPrompt: s.atPrompt, Unpaged: s.unpaged, Suffix: s.suffix,
	}
	portable, ok := s.conn.(Portable)
	ok = ok && s.ending == 0
	s.mu.Unlock()
	s.hub.forget(s)
	s.hub.release(handed.Client.Addr)
	err = errRestarting
	if ok {
		handed.FD, handed.State, err = portable.Export()
	}
	s.closeNow()
	<-s.gone
	return handed, err
}

// Attach takes over links, with revive making each one's Conn. They can be
// delivered to at once, and are read from after Resume.
func (h *Hub) Attach(handover Handover, restore func(HandedLink) (Portable, error)) error {
	if handover.Version < 1 || handover.Version > HandoverVersion {
		return fmt.Errorf("the links were handed over in version %d, and this build reads up to %d", handover.Version, HandoverVersion)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.paused = true
	h.lastID = max(h.lastID, handover.LastID)
	h.lost = append(h.lost, handover.Lost...)
	for _, handed := range handover.Links {
		conn, err := restore(handed)
		if err != nil {
			h.config.Log.Warn("could not take over a link", "link", handed.ID, "err", err)
			h.lost = append(h.lost, handed.ID)
			continue
		}
		s := newSession(h, conn)
		s.id, s.client, s.admitted, s.known = handed.ID, handed.Client, handed.Admitted, handed.Admitted
		s.display, s.prompt, s.atPrompt = handed.Display, handed.Prompt, handed.AtPrompt
		s.unpaged, s.suffix = handed.Unpaged, handed.Suffix
		s.prepareToRead()
		close(s.stopped)
		h.sessions[s.id] = s
		h.origins[account.Origin(s.client.Addr)]++
	}
	return nil
}

// Resume starts reading again after Pause or Attach. The game must be running.
func (h *Hub) Resume() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.paused {
		return
	}
	h.paused = false
	for _, id := range h.lost {
		go h.game.Submit(gameio.Dropped{Link: id})
	}
	h.lost = nil
	for _, s := range h.sessions {
		if portable, ok := s.conn.(Portable); ok {
			go s.resume(portable)
		}
	}
}

func (s *session) resume(conn Portable) {
	<-s.readerStopped()
	s.hub.mu.RLock()
	// The link may have ended instead of pausing, or another pause have begun.
	wanted := s.hub.sessions[s.id] == s && !s.hub.paused && s.claimReader()
	if wanted {
		conn.Suspend(false)
	}
	s.hub.mu.RUnlock()
	if wanted {
		s.run(login.Identity{})
	}
}

// claimReader prepares to read, unless another goroutine already is.
func (s *session) claimReader() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	free := isDone(s.stopped)
	if free {
		s.prepareToRead()
	}
	return free
}
