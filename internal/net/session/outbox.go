package session

import (
	"cmp"
	"errors"
	"strings"
	"sync"
	"time"

	"cragwood/internal/model/link"
	"cragwood/internal/net/login"
)

const (
	// maxKeptPieces is the largest queue whose memory a session holds on to.
	maxKeptPieces = 64
	// maxGathered is how much output waits for the pacer. More goes at once,
	// or a flood could get a link dropped for not reading what it was never sent.
	maxGathered = 64 << 10
)

// outbox is the writing side of a session, guarded by its mutex.
type outbox struct {
	display link.Display
	// pieces and packets wait for the next frame.
	pieces  []string
	packets []link.Packet
	// prompt follows all text; wantPrompt asks for it even with none.
	prompt             string
	secret, wantPrompt bool
	// atPrompt is whether the cursor stands after a prompt.
	atPrompt bool
	entered  bool
	pass     *link.Pass
	// unpaged is the rest of a long text, already wrapped.
	unpaged string
	// suffix is a line that ends each reply, or "".
	suffix string
	// queued counts the bytes that wait, and unread those as well as the frame being sent.
	queued, unread int
	// spoke is set by each frame, and wantKeepAlive when there has been none for a while.
	spoke, wantKeepAlive bool
	// scheduled is set while the session waits in the pacer.
	scheduled bool
	// sending is set while a goroutine is sending frames; idle is signalled when it is cleared.
	sending bool
	idle    sync.Cond
	// ending is set once nothing more is to be queued, and closed once nothing more is to be sent.
	ending     End
	closed     bool
	closeTimer *time.Timer
}

// deliver queues one output, and sends it or arranges for that.
func (s *session) deliver(out *link.Output) { s.deliverMore(out, false) }

// deliverMore is deliver with a hint: more says that another reply follows at once.
func (s *session) deliverMore(out *link.Output, more bool) {
	s.mu.Lock()
	if s.ending != 0 {
		s.mu.Unlock()
		return
	}
	s.queue(out)
	overflowing := s.unread > maxUnread
	urgent := out.Reply || out.Entry != 0 || s.queued > maxGathered
	schedule := !urgent && !s.scheduled
	s.scheduled = s.scheduled || schedule
	s.mu.Unlock()

	switch {
	case overflowing:
		s.dropUnread()
	case out.Close:
		s.end("", Goodbye)
	case urgent:
		s.pushMore(more)
	case schedule:
		s.hub.pacer.add(s)
	}
	if out.Entry != 0 {
		select {
		case s.entry <- out.Entry:
		default: // nobody asked: the game was rebuilt around the link
		}
	}
}

func (s *session) queue(out *link.Output) {
	if out.Unpaid > 0 {
		s.unpaid.Add(int64(out.Unpaid))
	}
	if out.Reply {
		s.recordReply()
	}
	if out.Display != nil {
		s.display = *out.Display
	}
	s.pass = cmp.Or(out.Pass, s.pass)
	if out.Entry == link.Admitted {
		s.admitted, s.entered = true, true
	}
	if out.Prompt != "" && out.Entry != link.Refused {
		s.prompt, s.secret, s.wantPrompt = out.Prompt, false, true
	}
	if out.Reply || out.Long {
		// Commands that were typed ahead must not cost the reader the end of a long text.
		s.queueText(s.unpaged)
		s.unpaged = ""
	}
	if out.Long && s.paged() {
		s.queuePage(out.Text)
	} else {
		s.queueText(out.Text)
	}
	if out.Reply {
		s.queueText(s.suffix)
	}
	for _, packet := range out.Packets {
		s.packets = append(s.packets, packet)
		s.count(len(packet.Name) + len(packet.Body))
	}
}

func (s *session) queueText(lines string) {
	if lines != "" {
		s.pieces = append(s.pieces, lines)
		s.count(len(lines))
	}
}

func (s *session) count(bytes int) {
	s.queued += bytes
	s.unread += bytes
	s.hub.unread.Add(int64(bytes))
}

// takeFrame empties the queue into one frame, with one prompt however many replies
// were waiting. The previous frame must have been sent. With nothing queued, it clears sending.
func (s *session) takeFrame() (f Frame, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hub.unread.Add(int64(s.queued - s.unread))
	s.unread, s.queued = s.queued, 0
	if s.closed || s.unread == 0 && !s.wantPrompt && !s.wantKeepAlive && !s.entered && s.pass == nil && s.ending == 0 {
		s.sending = false
		s.idle.Broadcast()
		return f, false
	}
	f = Frame{
		Text: strings.Join(s.pieces, ""), Packets: s.packets,
		Colour: s.display.Colour, Width: s.display.Width, Entered: s.entered, Pass: s.pass, End: s.ending, KeepAlive: s.wantKeepAlive,
	}
	s.spoke, s.wantKeepAlive = true, false
	if s.screenReader() {
		f.Colour = link.Off
	}
	if s.ending == 0 && (f.Text != "" || s.wantPrompt) {
		f.Prompt, f.Secret = s.currentPrompt(), s.secret
	}
	if f.Text != "" || f.Prompt != "" || f.End != 0 {
		f.Break, s.atPrompt = s.atPrompt, f.Prompt != ""
	}
	clear(s.pieces)
	s.pieces = s.pieces[:0]
	if cap(s.pieces) > maxKeptPieces {
		s.pieces = nil
	}
	s.packets, s.pass, s.wantPrompt, s.entered = nil, nil, false, false
	return f, true
}

func (s *session) screenReader() bool { return s.display.ScreenReader.Or(s.client.ScreenReader) }

// push starts what is queued on its way, without blocking.
func (s *session) push() { s.pushMore(false) }

func (s *session) pushMore(more bool) {
	s.mu.Lock()
	busy := s.sending
	s.sending = true
	s.mu.Unlock()
	if busy {
		return
	}
	nonBlocking, ok := s.conn.(NonBlocking)
	if !ok {
		go s.sendAll()
		return
	}
	for {
		f, ok := s.takeFrame()
		if !ok {
			return
		}
		f.More = more && f.End == 0
		if !nonBlocking.TrySend(f) {
			go func() {
				s.sent(f.End, s.conn.Send(Frame{}))
				s.sendAll()
			}()
			return
		}
		s.sent(f.End, nil)
	}
}

// flush sends what is queued, and waits until it has gone.
func (s *session) flush() {
	s.push()
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.sending && !s.closed {
		s.idle.Wait()
	}
}

func (s *session) sendAll() {
	for f, ok := s.takeFrame(); ok; f, ok = s.takeFrame() {
		s.sent(f.End, s.conn.Send(f))
	}
}

func (s *session) sent(end End, err error) {
	if end != 0 || err != nil {
		s.closeNow()
	}
}

// pace is called by the pacer when the session's turn comes.
func (s *session) pace() {
	s.mu.Lock()
	s.scheduled = false
	s.mu.Unlock()
	s.push()
}

// ask shows lines and a new prompt, which may be none, and waits until they have gone.
func (s *session) ask(lines, prompt string, secret bool) {
	s.mu.Lock()
	if s.ending == 0 {
		s.queueText(lines)
		s.prompt, s.secret, s.wantPrompt = prompt, secret, prompt != ""
	}
	s.mu.Unlock()
	s.flush()
}

// reply answers the link's input without involving the game.
func (s *session) reply(lines string) {
	s.deliver(&link.Output{Text: lines, Reply: true})
	s.flush()
}

// recordEnter records whether the cursor has left the prompt, and reports whether input is still wanted.
func (s *session) recordEnter(event Event) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.atPrompt = s.atPrompt && event.Pasted
	return s.ending == 0
}

// refuse ends the link, saying why.
func (s *session) refuse(why error) {
	end := Goodbye
	if errors.Is(why, errRestarting) || errors.Is(why, errShutDown) {
		end = Reconnect
	}
	s.end(login.Sentence(why)+"\n", end)
}

// end closes the link once lines, and all before them, have gone.
func (s *session) end(lines string, how End) {
	s.mu.Lock()
	if s.ending == 0 {
		s.queueText(lines)
		s.stop(how)
		s.closeTimer = time.AfterFunc(closeTimeout, s.closeNow)
	}
	s.mu.Unlock()
	s.push()
}

func (s *session) stop(how End) {
	s.ending = how
	if s.stopReading != nil {
		s.stopReading()
	}
}

// closeNow closes the link now.
func (s *session) closeNow() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return
	}
	s.closed = true
	s.stop(Goodbye)
	if s.closeTimer != nil {
		s.closeTimer.Stop()
	}
	s.hub.unread.Add(int64(-s.unread))
	s.pieces, s.packets, s.unpaged, s.queued, s.unread = nil, nil, "", 0, 0
	s.idle.Broadcast()
	go func() {
		s.conn.Close()
		close(s.gone)
	}()
}

func (s *session) dropUnread() {
	client, _ := s.status()
	s.hub.config.Log.Warn("dropped a link that was not reading its output", "link", s.id, "addr", client.Addr)
	s.closeNow()
}

func (s *session) backlog() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.unread
}
