package account

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	freeGuesses      = 5
	longestDelay     = time.Minute
	creationsPerHour = 10
	// maxTableRows bounds each table. Past it, the least recently used row is dropped.
	maxTableRows = 1 << 14
)

// table is a bounded map. The zero value is empty.
type table[K comparable, V any] struct{ rows *simplelru.LRU[K, *V] }

// row returns the value for key, adding a zero one if need be.
func (t *table[K, V]) row(key K) *V {
	if t.rows == nil {
		t.rows, _ = simplelru.NewLRU[K, *V](maxTableRows, nil) // fails only for a size below 1
	}
	row, ok := t.rows.Get(key)
	if !ok {
		row = new(V)
		t.rows.Add(key, row)
	}
	return row
}

// Guesses slows down those who guess at passwords. The zero value is ready.
type Guesses struct {
	mu      sync.Mutex
	records table[guesser, guessRecord]
}

type guesser struct {
	name   string
	origin netip.Addr
}

type guessRecord struct {
	// turn is held for a whole attempt, so guessing on many connections is no faster. It guards the rest.
	turn   chan struct{}
	wrong  int
	latest time.Time
}

// Try runs check, which reports whether a password is right. After five wrong
// ones for the name from the address it first waits, twice as long each time,
// and tells warn how long.
func (g *Guesses) Try(ctx context.Context, name string, addr netip.Addr, warn func(time.Duration), check func() (bool, error)) (bool, error) {
	r := g.record(guesser{name, Origin(addr)})
	select {
	case r.turn <- struct{}{}:
		defer func() { <-r.turn }()
	case <-ctx.Done():
		return false, ctx.Err()
	}
	if time.Since(r.latest) > time.Hour {
		r.wrong = 0
	}
	if wait := r.delay() - time.Since(r.latest); wait > 0 {
		warn(wait)
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return false, ctx.Err()
		}
	}
	right, err := check()
	if right {
		r.wrong = 0
	} else if err == nil {
		r.wrong, r.latest = r.wrong+1, time.Now()
	}
	return right, err
}

func (g *Guesses) record(who guesser) *guessRecord {
	g.mu.Lock()
	defer g.mu.Unlock()
	r := g.records.row(who)
	if r.turn == nil {
		r.turn = make(chan struct{}, 1)
	}
	return r
}

func (r *guessRecord) delay() time.Duration {
	if r.wrong < freeGuesses {
		return 0
	}
	return min(time.Second<<min(r.wrong-freeGuesses, 16), longestDelay)
}

// Creations limits how many characters an address makes in any hour. The zero value is ready.
type Creations struct {
	mu   sync.Mutex
	made table[netip.Addr, []time.Time]
}

// Take counts a new character, unless the address has had its share.
func (c *Creations) Take(addr netip.Addr) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	made := c.made.row(Origin(addr))
	*made = slices.DeleteFunc(*made, func(at time.Time) bool { return time.Since(at) >= time.Hour })
	if len(*made) >= creationsPerHour {
		return false
	}
	*made = append(*made, time.Now())
	return true
}

// Refund undoes a Take whose character was not made after all.
func (c *Creations) Refund(addr netip.Addr) {
	c.mu.Lock()
	defer c.mu.Unlock()
	made := c.made.row(Origin(addr))
	*made = (*made)[:max(len(*made)-1, 0)]
}
