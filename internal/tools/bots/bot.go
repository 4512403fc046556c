package bots

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net"
	"slices"
	"sync"
	"time"

	"cragwood/internal/net/rawsock"
)

const (
	// replySuffix is the line that ends each reply.
	replySuffix = "~end~"
	// longestLine is where a line is cut into pieces.
	longestLine = 1 << 10
)

// bot is one connection.
type bot struct {
	swarm  *swarm
	socket net.Conn
	stream *rawsock.Stream
	lines  *bufio.Reader

	// mu also keeps commands on the socket in the order of unanswered.
	mu         sync.Mutex
	player     player
	unanswered []command
	// ahead is how many commands it sends afresh once all are answered.
	ahead   int
	gone    bool
	scratch []byte
}

// command is an action that has been sent.
type command struct {
	*action
	// due is when it was to be sent, which a stall at either end cannot put off.
	due     time.Time
	matched bool
	// shown is the bytes of text that came while it was the next to be answered.
	shown int
}

// send does not wait for earlier commands to be answered.
func (b *bot) send(due time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.sendLocked(1, due)
}

func (b *bot) sendLocked(commands int, due time.Time) {
	if b.gone || commands == 0 {
		return
	}
	b.scratch = b.scratch[:0]
	for range commands {
		next := b.player.next()
		b.unanswered = append(b.unanswered, command{action: next, due: due})
		b.scratch = append(append(b.scratch, next.line...), '\r', '\n')
	}
	if n := b.stream.TryWrite(b.scratch); n < len(b.scratch) {
		// The link is broken, or megabytes of commands lie unread. Waiting would hold up every other bot.
		b.socket.Close()
	}
}

// keepAhead sends that many commands at a time, as fast as the server answers.
func (b *bot) keepAhead(commands int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.ahead = commands
	b.sendLocked(commands, time.Now())
}

// listen reads until the link ends.
func (b *bot) listen() {
	defer b.socket.Close()
	for {
		line, err := b.readLine()
		if err != nil {
			b.linkLost(err)
			return
		}
		b.handleLine(line)
	}
}

// readLine returns memory that lasts until the next call.
func (b *bot) readLine() ([]byte, error) {
	line, err := b.lines.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		return line, nil
	}
	return bytes.TrimSuffix(line, []byte("\r\n")), err
}

// isReplySuffix allows for a prompt in front, since no Enter is echoed after one.
func isReplySuffix(line []byte) bool {
	before, ok := bytes.CutSuffix(line, []byte(replySuffix))
	return ok && (len(before) == 0 || bytes.HasSuffix(before, []byte("> ")))
}

func (b *bot) handleLine(line []byte) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.unanswered) > 0 {
		c := &b.unanswered[0]
		c.shown += len(line) + len("\r\n")
		c.matched = c.matched || bytes.Contains(line, []byte(c.expect))
	}
	if isReplySuffix(line) {
		b.answered()
	} else {
		b.player.see(line)
	}
}

func (b *bot) answered() {
	if b.swarm.over.Load() {
		return
	}
	if len(b.unanswered) == 0 {
		b.swarm.tally.fail("a reply to no command")
		return
	}
	now := time.Now()
	b.swarm.tally.answer(b.unanswered[0], now)
	b.unanswered = slices.Delete(b.unanswered, 0, 1)
	if len(b.unanswered) == 0 {
		b.sendLocked(b.ahead, now)
	}
}

func (b *bot) waiting() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.unanswered) > 0
}

func (b *bot) linkLost(why error) {
	if !b.swarm.over.Load() {
		b.swarm.tally.fail("lost the link: " + withoutAddress(why).Error())
		b.giveUp()
	}
}

// giveUp counts what is unanswered, and sends no more.
func (b *bot) giveUp() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, c := range b.unanswered {
		b.swarm.tally.abandon(c)
	}
	b.unanswered, b.gone = nil, true
}

// quit makes listen return by the deadline. A bot in a fight is refused, and is left link-dead.
func (b *bot) quit(deadline time.Time) {
	// Both fail only if the link has already ended.
	_ = b.socket.SetDeadline(deadline)
	_, _ = io.WriteString(b.socket, b.swarm.Dialect.phrases().quit+"\r\n")
}
