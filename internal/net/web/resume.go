package web

import (
	"slices"
	"sync"
	"time"

	"cragwood/internal/model/link"
)

const (
	// maxBacklog is how many bytes of text are kept for a page that has not said that it has them.
	maxBacklog = 128 << 10
	// backlogLife is how long they are kept once its link has closed.
	backlogLife = 15 * time.Minute
	// handOverTime is how long a link that is being replaced has to finish, before and after it is cut off.
	handOverTime = time.Second
	// talk is the one package that tells of an event. The rest are state, which a new link is sent afresh.
	talk = "Comm.Channel.Text"
)

// backlog is what a link has written that its page may not have read. A
// network can go silent long before either end knows, and the page's next link makes up for it.
type backlog struct {
	mu sync.Mutex
	// unread is the latest updates with text, in order. The last has the number numbered.
	unread   []update
	bytes    int
	numbered int
	// received counts the page's lines.
	received int
	// replaced is set once the page is known to be back on another link.
	replaced bool
	// finished is closed when nothing more will be written.
	finished chan struct{}
	finish   func()
}

func newBacklog() *backlog {
	b := &backlog{finished: make(chan struct{})}
	b.finish = sync.OnceFunc(func() { close(b.finished) })
	return b
}

// receive notes what a request says, and reports whether to act on it. A line that
// arrives after its link was replaced must not run, since the page is told that it did not.
func (b *backlog) receive(seen int, isLine bool) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.forgetThrough(seen)
	if isLine && !b.replaced {
		b.received++
	}
	return !b.replaced
}

// stamp tells the page how many of its lines have come. If keep is set, it also numbers and keeps any text.
func (b *backlog) stamp(u *update, keep bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	u.Received = b.received
	kept := update{Lines: u.Lines, Packets: slices.DeleteFunc(slices.Clone(u.Packets), func(p packet) bool { return p.Name != talk })}
	if b.replaced && u.End == goodbye && len(kept.Lines) > 0 {
		kept.Lines = kept.Lines[:len(kept.Lines)-1] // it says that the player has connected from somewhere else
	}
	if keep && len(kept.Lines)+len(kept.Packets) > 0 {
		b.numbered++
		u.Number = b.numbered
		b.unread, b.bytes = append(b.unread, kept), b.bytes+kept.size()
	}
	for b.bytes > maxBacklog {
		b.forgetThrough(b.forgotten() + 1)
	}
	if u.End != "" {
		b.finish()
	}
}

func (b *backlog) forgotten() int { return b.numbered - len(b.unread) }

func (b *backlog) forgetThrough(number int) {
	for len(b.unread) > 0 && b.forgotten() < number {
		b.bytes -= b.unread[0].size()
		b.unread[0], b.unread = update{}, b.unread[1:]
	}
}

func (b *backlog) isReplaced() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.replaced
}

// size is roughly the memory that an update's text takes.
func (u update) size() (bytes int) {
	const overhead = 32
	for _, line := range u.Lines {
		bytes += overhead
		for _, s := range line {
			bytes += overhead + len(s.Text)
		}
	}
	for _, p := range u.Packets {
		bytes += overhead + len(p.Body)
	}
	return bytes
}

// predecessor is the link that a page had before, and the last update that it saw there.
type predecessor struct {
	*backlog
	seen int
}

// makeUp puts what the page missed at the head of its new link's first update.
func (p predecessor) makeUp(u *update) {
	select {
	case <-p.finished:
	case <-time.After(2 * handOverTime):
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	u.Resumed = &resumption{Received: p.received, Gap: p.forgotten() > p.seen}
	p.forgetThrough(p.seen)
	var missed update
	for _, kept := range p.unread {
		missed.Lines, missed.Packets = append(missed.Lines, kept.Lines...), append(missed.Packets, kept.Packets...)
	}
	u.Lines, u.Packets = append(missed.Lines, u.Lines...), append(missed.Packets, u.Packets...)
}

// backlogs holds that of each character's latest link.
type backlogs struct {
	mu     sync.Mutex
	byName map[string]*shelved
}

type shelved struct {
	*backlog
	link   link.ID
	hangUp func()
	// expiry is nil while the link is open.
	expiry *time.Timer
}

// open shelves a link's backlog in place of the character's last.
func (all *backlogs) open(pass link.Pass, b *backlog, hangUp func()) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if last := all.byName[pass.Name]; last != nil && last.expiry != nil {
		last.expiry.Stop()
	}
	all.byName[pass.Name] = &shelved{backlog: b, link: pass.Link, hangUp: hangUp}
}

// close has a backlog dropped after a while, if it is still shelved under that name.
func (all *backlogs) close(name string, b *backlog) {
	all.mu.Lock()
	defer all.mu.Unlock()
	s := all.byName[name]
	if s == nil || s.backlog != b {
		return
	}
	s.expiry = time.AfterFunc(backlogLife, func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		if all.byName[name] == s {
			delete(all.byName, name)
		}
	})
}

// replace stops a link from taking more lines, and returns its backlog. That is nil after a restart or a long absence.
func (all *backlogs) replace(name string, id link.ID) *backlog {
	all.mu.Lock()
	defer all.mu.Unlock()
	s := all.byName[name]
	if s == nil || s.link != id {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.replaced = true
	// The game closes the link as it admits the next, but a write to a silent network may be stuck.
	time.AfterFunc(handOverTime, s.hangUp)
	return s.backlog
}
