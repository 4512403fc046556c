package session

import (
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"cragwood/internal/model/link"
)

// Each kind of warning is logged warningBurst times at once, and then once each warningInterval.
const (
	warningBurst    = 10
	warningInterval = 10 * time.Second
)

// Warning is a kind of trouble with a connection, and its message in the log.
type Warning string

// The warnings that more than one transport gives.
const (
	NotWelcome  Warning = "connection refused"
	NoHandshake Warning = "handshake failed"
)

const loginRefused Warning = "login refused"

// warnings keeps callers from flooding the log, and a flood of one kind from hiding another.
type warnings struct {
	mu    sync.Mutex
	kinds map[Warning]*warningKind
}

type warningKind struct {
	limiter *rate.Limiter
	skipped int
}

// allow also counts those of the kind that were left out since the last one.
func (w *warnings) allow(warning Warning) (skipped int, ok bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	kind := w.kinds[warning]
	if kind == nil {
		kind = &warningKind{limiter: rate.NewLimiter(rate.Every(warningInterval), warningBurst)}
		w.kinds[warning] = kind
	}
	if !kind.limiter.Allow() {
		kind.skipped++
		return 0, false
	}
	skipped, kind.skipped = kind.skipped, 0
	return skipped, true
}

// Warn logs why a caller was turned away, or what is amiss with their proxy.
func (h *Hub) Warn(warning Warning, transport link.Transport, addr netip.Addr, cause string) {
	skipped, ok := h.warnings.allow(warning)
	if !ok {
		return
	}
	log := h.config.Log
	if skipped > 0 {
		log = log.With(slog.Int("not_logged", skipped))
	}
	log.Warn(string(warning), "transport", transport, "addr", addr, "cause", cause)
}

// turnAway is refuse, with a line in the log.
func (s *session) turnAway(why error) {
	client, _ := s.status()
	s.hub.Warn(NotWelcome, client.Transport, client.Addr, why.Error())
	s.refuse(why)
}
