package runner

import (
	"maps"
	"slices"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

// maxHeldInputs is how many inputs may wait behind reads before no more are taken. A link with a rate limit holds only a few.
const maxHeldInputs = 1 << 16

// readID numbers the game's reads of the database. 0 is none.
type readID uint64

// openRead is a read that has yet to be answered, with the input that is not done until it is.
type openRead struct {
	gameio.Read
	cause queuedInput
}

// next is the input that brings the read an answer.
func (o openRead) next(id readID, answered gameio.Answered) queuedInput {
	return queuedInput{input: answered, at: o.cause.at, waiter: o.cause.waiter, read: id}
}

// reads keeps a link's inputs in order while one of them waits for the database. Everyone else plays on.
type reads struct {
	open map[readID]openRead
	last readID
	// held has a key for each link that waits, with the inputs that it has sent since.
	held      map[link.ID][]queuedInput
	heldCount int
}

// add notes a read, and blocks its link.
func (s *reads) add(read gameio.Read, cause queuedInput) readID {
	s.last++
	s.open[s.last] = openRead{read, cause}
	if _, blocked := s.held[read.Link]; !blocked && read.Link != 0 {
		s.held[read.Link] = nil
	}
	return s.last
}

// hold keeps an input if its link is blocked, and reports whether it did.
func (s *reads) hold(a queuedInput) bool {
	if len(s.held) == 0 {
		return false
	}
	id := linkOf(a.input)
	held, blocked := s.held[id]
	if blocked {
		s.held[id] = append(held, a)
		s.heldCount++
	}
	return blocked
}

// startRead runs a query on a goroutine of its own. The writes of all earlier steps have been committed.
func (r *Runner) startRead(id readID) {
	read := r.reads.open[id]
	go func() {
		answered := read.next(id, read.With(r.cfg.Answer(read.Query)))
		select {
		case r.answers <- answered:
		case <-r.stopped:
		}
	}()
}

// playAnswer plays an answer, and then what its link has sent since, until that has to wait again.
func (r *Runner) playAnswer(a queuedInput) {
	s := &r.reads
	read, open := s.open[a.read]
	if !open {
		return // it was for a game that has since been rebuilt
	}
	held := s.held[read.Link]
	delete(s.open, a.read)
	delete(s.held, read.Link)
	s.heldCount -= len(held)
	// The watchdog may abandon this goroutine in any step, so what is left to play is always in the backlog.
	rest := len(r.backlog)
	r.backlog = slices.Concat(held, r.backlog)
	r.playStep(a)
	for len(r.backlog) > rest && r.playing() {
		r.playAndHold(r.takeOldest())
	}
}

// askAgain follows a rebuild. A read may have been discarded with its batch, and its answer would be for the old game.
func (r *Runner) askAgain() {
	var again []queuedInput
	for _, id := range slices.Sorted(maps.Keys(r.reads.open)) {
		read := r.reads.open[id]
		delete(r.reads.open, id)
		again = append(again, read.next(r.reads.add(read.Read, read.cause), gameio.Answered{Link: read.Link, Then: read.Then}))
	}
	r.backlog = append(again, r.backlog...)
}
