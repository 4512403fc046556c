package session

import (
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/net/login"
)

// lingerTime is how long replies are awaited for someone who has finished
// sending, as a script piped into nc has.
const lingerTime = 500 * time.Millisecond

// session is one connection. This file is its reading side.
type session struct {
	hub  *Hub
	id   link.ID
	conn Conn
	// gone is closed once conn is.
	gone chan struct{}
	// entry carries the game's answer to a login.
	entry chan link.Entry

	// These belong to the reading goroutine.
	limiter *rate.Limiter
	// due is when more may be read, and lastCommand when a command last was.
	due, lastCommand time.Time
	// character is the name that the limiter is kept under.
	character string
	// known is whether the game has heard of the link.
	known bool
	// owesResult is whether the login under way came by Char.Login.
	owesResult bool
	// unpaid is commands that the game has run and the limiter has yet to count.
	unpaid atomic.Int64
	// unanswered is lines that the game has yet to reply to. answered wakes a reader who waits for fewer.
	unanswered atomic.Int64
	answered   chan struct{}

	mu       sync.Mutex
	client   link.Client
	admitted bool
	// reading lasts until the reader is asked to stop; stopped is closed when it has.
	reading     context.Context
	stopReading context.CancelFunc
	stopped     chan struct{}
	outbox
}

func newSession(h *Hub, conn Conn) *session {
	s := &session{hub: h, conn: conn, client: conn.Client(), gone: make(chan struct{}), entry: make(chan link.Entry, 1)}
	s.idle.L = &s.mu
	if h.config.MaxRate > 0 {
		s.limiter = rate.NewLimiter(rate.Limit(h.config.MaxRate), commandBurst)
		s.answered = make(chan struct{}, 1)
	}
	return s
}

// prepareToRead comes before each run, under the mutex or before the session is shared.
func (s *session) prepareToRead() {
	s.reading, s.stopReading = context.WithCancel(context.Background())
	s.stopped = make(chan struct{})
	if s.ending != 0 {
		s.stopReading()
	}
}

// run reads until the link ends, or is suspended for a copyover.
func (s *session) run(identity login.Identity) {
	err := s.logIn(identity)
	_, portable := s.conn.(Portable)
	switch {
	case err != nil:
		s.finish(err)
	case portable:
		go s.readCommands()
	default:
		for err == nil {
			err = s.readCommand()
		}
		s.finish(err)
	}
}

// readCommands reads commands, and passes the link to a new goroutine after each line that
// followed a pause. That gives back the stack that a login grew. It also keeps
// thousands of links from stalling the game: during a garbage collection, each
// goroutine that allocates at all must first mark 64 KiB, and only one that
// ends leaves the surplus to the others.
func (s *session) readCommands() {
	const pause = 50 * time.Millisecond
	for {
		before := s.lastCommand
		if err := s.readCommand(); err != nil {
			s.finish(err)
			return
		}
		if s.lastCommand.Sub(before) > pause {
			go s.readCommands()
			return
		}
	}
}

// finish cleans up after the error that stopped the reading.
func (s *session) finish(err error) {
	defer close(s.stopped)
	if s.suspended() {
		return
	}
	s.hub.release(s.client.Addr)
	s.bequeathLimiter()
	if s.known && !s.hub.isClosed() {
		s.hub.game.Submit(gameio.Dropped{Link: s.id})
	}
	if errors.Is(err, login.ErrQuit) {
		s.refuse(err)
	}
	if errors.Is(err, io.EOF) && time.Since(s.lastCommand) < lingerTime {
		s.linger()
	}
	s.end("", Goodbye)
	<-s.gone
	s.hub.forget(s)
}

// suspended reports whether reading was stopped with the link still wanted.
func (s *session) suspended() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.reading.Err() != nil && s.ending == 0
}

func (s *session) linger() {
	select {
	case <-time.After(lingerTime):
	case <-s.reading.Done():
	}
}

func (s *session) logIn(identity login.Identity) error {
	if _, admitted := s.status(); admitted {
		return nil
	}
	timeout := time.AfterFunc(LoginTime, func() { s.turnAway(errors.New("you took too long to log in")) })
	defer timeout.Stop()
	return s.hub.login.Run(s.reading, caller{s}, identity)
}

// readCommand reads one line from a logged-in player, and submits it to the game.
func (s *session) readCommand() error {
	typed, err := s.readLine()
	if err != nil || s.turnPage(typed) || s.setSuffix(typed) {
		return err
	}
	line := link.Parse(typed)
	s.charge(len(line.Commands) - 1)
	s.lastCommand = time.Now()
	s.unanswered.Add(1)
	s.hub.game.Submit(gameio.Command{Link: s.id, Line: line})
	return nil
}

// readLine deals with other events until a line comes.
func (s *session) readLine() (string, error) {
	for {
		if err := s.awaitRateLimit(); err != nil {
			return "", err
		}
		event, err := s.conn.Next()
		if err != nil {
			return "", err
		}
		s.charge(1 + int(s.unpaid.Swap(0)))
		switch {
		case event.Kind == Changed:
			s.updateClient()
		case event.Kind == Interrupt:
			s.interrupt()
		case event.Kind == Credentials:
			if line, ok := s.takeCredentials(event); ok {
				return line, nil
			}
		case !s.recordEnter(event):
			return "", io.ErrClosedPipe
		case event.Kind == TooLong || len(event.Line) > MaxLine:
			s.reply("That line is too long, and was ignored. The limit is 4 KiB.\n")
		default:
			return event.Line, nil
		}
	}
}

// updateClient tells the game of any change in the client.
func (s *session) updateClient() {
	client := s.conn.Client()
	s.mu.Lock()
	news := s.admitted && client != s.client
	s.client = client
	s.mu.Unlock()
	if news {
		s.hub.game.Submit(gameio.ClientChanged{Link: s.id, Client: client})
	}
}

func (s *session) status() (client link.Client, admitted bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.client, s.admitted
}

// caller is a session as the login dialogue sees it.
type caller struct{ *session }

func (c caller) ID() link.ID         { return c.id }
func (c caller) Client() link.Client { return c.client }
func (c caller) Tell(lines string)   { c.ask(lines, "", false) }

func (c caller) Refused(why error) {
	c.hub.Warn(loginRefused, c.client.Transport, c.client.Addr, why.Error())
}

func (c caller) Ask(lines, prompt string, secret bool) (string, error) {
	if err := c.reading.Err(); err != nil {
		return "", err
	}
	c.answerCredentials(false, lines)
	c.ask(lines, prompt, secret)
	return c.readLine()
}

// Enter reads nothing while it waits, so lines pasted behind a login keep their place.
func (c caller) Enter(request gameio.Input) (admitted bool, err error) {
	if err := c.reading.Err(); err != nil {
		return false, err
	}
	c.ask("", "", false)
	c.known = true
	c.hub.game.Submit(request)
	select {
	case entry := <-c.entry:
		if entry == link.Admitted {
			c.inheritLimiter(request)
			c.answerCredentials(true, "")
		}
		c.flush()
		return entry == link.Admitted, nil
	case <-c.gone:
		return false, io.ErrClosedPipe
	}
}
