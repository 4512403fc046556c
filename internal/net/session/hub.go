package session

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/net/account"
	"cragwood/internal/net/login"
)

const (
	// LoginTime is how long a connection has to get into the game.
	LoginTime = 5 * time.Minute
	// commandBurst is how many commands are read at once before Config.MaxRate applies.
	commandBurst = 200
	// maxUnread and maxUnreadTotal bound the output that waits for one link, and for all of them.
	maxUnread      = 1 << 20
	maxUnreadTotal = 256 << 20
	// closeTimeout is how long a closing link has to read its last output.
	closeTimeout = 5 * time.Second
)

// Game is the Hub's view of the game. It is called from many goroutines.
type Game interface {
	login.Directory
	// Submit blocks while the game's queue is full, and returns at once when the game has stopped.
	// Every link that has sent a Create or a Join ends with a Dropped, unless the Hub is closed first.
	Submit(gameio.Input)
}

// Config sets up a Hub. Every field has a default.
type Config struct {
	// Name and Started are the game's, for the banner and for crawlers.
	Name    string
	Started time.Time
	// Tick is the longest that output other than a reply is gathered.
	Tick time.Duration
	// KeepAlive is the longest that a link is sent nothing. 0 is no limit.
	KeepAlive time.Duration
	// MaxPerIP limits an address's connections, and MaxRate a link's commands
	// a second. 0 lifts either; a MaxPerIP of 0 also lifts the limit on new characters.
	MaxPerIP, MaxRate int
	// SecretWords are the verbs whose lines a transport should neither show nor keep.
	SecretWords []string
	Hasher      *account.Hasher
	Log         *slog.Logger
}

// Hub holds every connection. It is safe for concurrent use.
type Hub struct {
	game     Game
	config   Config
	login    *login.Service
	pacer    *pacer
	warnings warnings
	// unread is the bytes of output that wait for all sessions together.
	unread atomic.Int64

	// mu is taken before any session's.
	mu       sync.RWMutex
	sessions map[link.ID]*session
	origins  map[netip.Addr]int
	// latest is each character's last session, while it lasts or has commands to pay for.
	latest map[string]*session
	lastID link.ID
	paused bool
	closed bool
	// lost lists links that ended during a pause, which the game has yet to hear of.
	lost []link.ID
}

var (
	errTooManyConnections = errors.New("too many connections from your address: close one and try again")
	errRestarting         = errors.New("the game is restarting, so reconnect in a moment")
	errShutDown           = errors.New("the game is shutting down")
)

// New returns a Hub for the game. Close it when done.
func New(game Game, config Config) *Hub {
	config.Name = cmp.Or(text.Clean(config.Name), "Cragwood")
	config.Started = cmp.Or(config.Started, time.Now())
	config.Tick = cmp.Or(config.Tick, 100*time.Millisecond)
	config.Hasher = cmp.Or(config.Hasher, account.NewHasher(false, 1))
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	h := &Hub{
		game:     game,
		config:   config,
		login:    &login.Service{Title: config.Name, Directory: game, Hasher: config.Hasher, Log: config.Log, LimitCreations: config.MaxPerIP > 0},
		pacer:    startPacer(config.Tick),
		sessions: map[link.ID]*session{},
		origins:  map[netip.Addr]int{},
		latest:   map[string]*session{},
		warnings: warnings{kinds: map[Warning]*warningKind{}},
	}
	if config.KeepAlive > 0 {
		go h.keepAlive(config.KeepAlive)
	}
	return h
}

// Serve runs a connection from its login to its end, and closes it. A Portable
// one carries on in other goroutines, so for that Serve returns after the login, or at a pause.
func (h *Hub) Serve(conn Conn) { h.ServeAs(conn, login.Identity{}) }

// ServeAs is Serve for a transport that has learnt who is calling.
func (h *Hub) ServeAs(conn Conn, identity login.Identity) {
	s := newSession(h, conn)
	if err := h.admit(s); err != nil {
		s.turnAway(err)
		<-s.gone
		return
	}
	s.run(identity)
}

func (h *Hub) admit(s *session) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := h.reserve(s.client.Addr); err != nil {
		return err
	}
	h.lastID++
	s.id = h.lastID
	h.sessions[s.id] = s
	s.prepareToRead()
	return nil
}

// Reserve counts a connection that has a handshake to get through before
// Serve, or says why it is not welcome. Call release before Serve.
func (h *Hub) Reserve(addr netip.Addr) (release func(), err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := h.reserve(addr); err != nil {
		return nil, err
	}
	return sync.OnceFunc(func() { h.release(addr) }), nil
}

func (h *Hub) reserve(addr netip.Addr) error {
	origin := account.Origin(addr)
	switch banned := h.login.Bans.CheckAddress(addr); {
	case h.closed:
		return errShutDown
	case h.paused:
		return errRestarting
	case banned != nil:
		return banned
	case h.config.MaxPerIP > 0 && h.origins[origin] >= h.config.MaxPerIP:
		return errTooManyConnections
	}
	h.origins[origin]++
	return nil
}

func (h *Hub) release(addr netip.Addr) {
	h.mu.Lock()
	defer h.mu.Unlock()
	origin := account.Origin(addr)
	h.origins[origin]--
	if h.origins[origin] <= 0 {
		delete(h.origins, origin)
	}
}

func (h *Hub) forget(s *session) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.sessions, s.id)
}

func (h *Hub) isClosed() bool {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.closed
}

func (h *Hub) all() []*session {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return slices.Collect(maps.Values(h.sessions))
}

// Deliver queues the game's output. It never waits for a socket, and does not keep the slice.
func (h *Hub) Deliver(outputs []link.Output) {
	h.mu.RLock()
	for i := range outputs {
		if s := h.sessions[outputs[i].Link]; s != nil {
			// Replies to a paste can share one write. Each keeps its own prompt unless the link is still sending earlier output.
			rest := outputs[i+1:]
			s.deliverMore(&outputs[i], len(rest) > 0 && rest[0].Link == s.id && rest[0].Reply && rest[0].Prompt != "")
		}
	}
	h.mu.RUnlock()
	if h.unread.Load() > maxUnreadTotal {
		h.dropSlowest()
	}
}

// dropSlowest drops the links that are furthest behind, until there is room to spare.
func (h *Hub) dropSlowest() {
	sessions := h.all()
	backlog := make(map[*session]int, len(sessions))
	for _, s := range sessions {
		backlog[s] = s.backlog()
	}
	slices.SortFunc(sessions, func(a, b *session) int { return backlog[b] - backlog[a] })
	for _, s := range sessions {
		if h.unread.Load() <= maxUnreadTotal-maxUnreadTotal/16 {
			return
		}
		s.dropUnread()
	}
}

// Broadcast shows one line to everyone, without the game's help.
func (h *Hub) Broadcast(line string) {
	out := link.Output{Text: line + "\n"}
	for _, s := range h.all() {
		s.deliver(&out)
	}
}

// SetBans replaces the list of bans, and turns away banned addresses that are
// still logging in. Players are the game's to remove.
func (h *Hub) SetBans(bans []record.Ban) {
	h.login.Bans.Set(bans)
	for _, s := range h.all() {
		if client, admitted := s.status(); !admitted {
			if err := h.login.Bans.CheckAddress(client.Addr); err != nil {
				s.turnAway(err)
			}
		}
	}
}

// Login returns the service that all transports share, for one that checks passwords itself.
func (h *Hub) Login() *login.Service { return h.login }

// Status is what the game tells crawlers.
func (h *Hub) Status() (name string, players int, started time.Time, more map[string]string) {
	return h.config.Name, h.game.Players(), h.config.Started, h.Rules().MSSP
}

// Rules are those in force.
func (h *Hub) Rules() *def.Rules { return h.game.Rules() }

// Links lists the links that the game has admitted.
func (h *Hub) Links() map[link.ID]link.Client {
	links := map[link.ID]link.Client{}
	for _, s := range h.all() {
		if client, admitted := s.status(); admitted {
			links[s.id] = client
		}
	}
	return links
}

// Connections counts the links, logged in or not.
func (h *Hub) Connections() int {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return len(h.sessions)
}

// Close sends what is queued and ends every connection. Those that have not
// read it all when ctx ends are cut off.
func (h *Hub) Close(ctx context.Context) {
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	sessions := h.all()
	for _, s := range sessions {
		if _, admitted := s.status(); admitted {
			s.end("", Reconnect)
		} else {
			s.refuse(errShutDown)
		}
	}
	for _, s := range sessions {
		select {
		case <-s.gone:
		case <-ctx.Done():
			s.closeNow()
		}
	}
	h.pacer.stop()
}

// SecretWords is Config.SecretWords.
func (h *Hub) SecretWords() []string { return h.config.SecretWords }
