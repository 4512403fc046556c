package runner

import (
	"maps"
	"slices"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

const (
	// maxHeldInputs is how many inputs may be held before no more are taken.
	maxHeldInputs = 1 << 16
	// maxHeldOfLink keeps one rationed link from filling that. It is read slowly, so it mostly holds only a few.
	maxHeldOfLink = 1 << 10
)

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

// reads keeps a link's inputs in order while one of them waits for the database, or in the slow lane. Everyone else plays on.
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

// hold keeps an input if its link is blocked, and reports whether it has been dealt with.
func (r *Runner) hold(a queuedInput) bool {
	s := &r.reads
	if len(s.held) == 0 {
		return false
	}
	id := linkOf(a.input)
	held, blocked := s.held[id]
	if !blocked {
		return false
	}
	if !r.cfg.Ration || len(held) < maxHeldOfLink || !r.refuse(a.input, "Too many of your lines are waiting, so that was not done.") {
		s.held[id] = append(held, a)
		s.heldCount++
	}
	return true
}

// playNext puts the rest of a line or a queue ahead of all else that its link has sent.
func (r *Runner) playNext(a queuedInput) {
	s, id := &r.reads, linkOf(a.input)
	if held, blocked := s.held[id]; blocked {
		s.held[id] = slices.Insert(held, 0, a)
		s.heldCount++
	} else {
		r.backlog = slices.Insert(r.backlog, 0, a)
	}
}

// unblock moves what a link has sent while it was blocked to the front of the backlog.
func (r *Runner) unblock(id link.ID) {
	held := r.reads.held[id]
	delete(r.reads.held, id)
	r.reads.heldCount -= len(held)
	r.backlog = slices.Insert(r.backlog, 0, held...)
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

// playAnswer plays an answer, and leaves what its link has sent since to be played next.
func (r *Runner) playAnswer(a queuedInput) {
	read, open := r.reads.open[a.read]
	if !open {
		return // it was for a game that has since been rebuilt
	}
	delete(r.reads.open, a.read)
	r.unblock(read.Link)
	r.playCharged(a)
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
