package session

import (
	"sync"
	"time"
)

const (
	// beatsPerTick and shortestBeat set how finely writes are spread. Each beat wakes a thread, which costs as much as several writes.
	beatsPerTick = 25
	shortestBeat = time.Millisecond
	// quietBeat is how many links are written to in a beat while few are waiting.
	quietBeat = 32
)

// pacer sends gathered output. A write for each line that a crowd sees would
// swamp the replies, and so would writing to everyone at once. So in a crowd
// each link is written to once a tick, at its own moment; in a quiet game it
// waits only a beat or two.
type pacer struct {
	beat time.Duration
	wake chan struct{}
	done chan struct{}
	stop func()

	mu sync.Mutex
	// wheel has the sessions for each beat of a tick; next is the beat to come.
	wheel   [][]*session
	next    int
	waiting int
}

func startPacer(tick time.Duration) *pacer {
	p := &pacer{beat: max(tick/beatsPerTick, shortestBeat), wake: make(chan struct{}, 1), done: make(chan struct{})}
	p.wheel = make([][]*session, max(tick/p.beat, 1))
	p.stop = sync.OnceFunc(func() { close(p.done) })
	go p.run()
	return p
}

func (p *pacer) add(s *session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	slot := int(uint64(s.id) % uint64(len(p.wheel)))
	if ahead := p.waiting / quietBeat; ahead < len(p.wheel) {
		slot = (p.next + ahead) % len(p.wheel)
	}
	p.wheel[slot] = append(p.wheel[slot], s)
	p.waiting++
	if p.waiting == 1 {
		select {
		case p.wake <- struct{}{}:
		default:
		}
	}
}

// run keeps time only while someone is waiting.
func (p *pacer) run() {
	ticker := time.NewTicker(p.beat)
	defer ticker.Stop()
	var due []*session
	for idle := true; ; {
		if idle {
			ticker.Stop()
			select {
			case <-p.wake:
				ticker.Reset(p.beat)
			case <-p.done:
				return
			}
		}
		select {
		case <-ticker.C:
		case <-p.done:
			return
		}
		due, idle = p.advance(due[:0])
		for _, s := range due {
			s.pace()
		}
		clear(due)
	}
}

// advance takes this beat's sessions, leaving spare in their place.
func (p *pacer) advance(spare []*session) (due []*session, idle bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	due, p.wheel[p.next] = p.wheel[p.next], spare
	p.next = (p.next + 1) % len(p.wheel)
	p.waiting -= len(due)
	return due, p.waiting == 0
}
