package server

import (
	"context"
	"fmt"
	"sync"

	"cragwood/internal/base/text"
	"cragwood/internal/model/record"
)

// maxQueuedJobs is how many of one character's lookups can wait behind the one that is running.
const maxQueuedJobs = 20

// queues has a queue for each character and kind of job that is under way.
type queues struct {
	mu   sync.Mutex
	open map[queueKey]*queue
}

type queueKey struct {
	by   record.CharacterID
	name string
}

type queue struct {
	waiting []func() error
	// refused counts the jobs for which there was no room.
	refused int
}

// push adds work unless room jobs are waiting already. It reports whether the queue is new, and so needs a worker.
func (qs *queues) push(key queueKey, room int, work func() error) (isNew bool) {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	switch q := qs.open[key]; {
	case q == nil:
		qs.open[key] = &queue{waiting: []func() error{work}}
		return true
	case len(q.waiting) < room:
		q.waiting = append(q.waiting, work)
	default:
		q.refused++
	}
	return false
}

// pop takes the next job. With none left it closes the queue, and says how many were refused.
func (qs *queues) pop(key queueKey) (work func() error, refused int) {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	q := qs.open[key]
	if len(q.waiting) == 0 {
		delete(qs.open, key)
		return nil, q.refused
	}
	work, q.waiting = q.waiting[0], q.waiting[1:]
	return work, 0
}

// drain does a queue's jobs in turn. Once ctx has ended, it skips them.
func (s *server) drain(ctx context.Context, key queueKey) (refused int) {
	for {
		work, refused := s.queues.pop(key)
		if work == nil {
			return refused
		}
		if ctx.Err() == nil {
			s.runJob(key.by, key.name, work)
		}
	}
}

// startMergedJob is for work that is the same each time. One run that has yet to start serves for any number of requests.
func (s *server) startMergedJob(ctx context.Context, by record.CharacterID, name string, work func() error) {
	key := queueKey{by, name}
	isNew := s.queues.push(key, 1, work)
	if isNew {
		s.background.Go(func() { s.drain(ctx, key) })
	}
}

// startQueuedJob is for work that differs each time. A character's jobs of one name run in order, one at a time.
func (s *server) startQueuedJob(ctx context.Context, by record.CharacterID, name string, work func() error) {
	key := queueKey{by, name}
	isNew := s.queues.push(key, maxQueuedJobs, work)
	if !isNew {
		return
	}
	s.background.Go(func() {
		if refused := s.drain(ctx, key); refused > 0 {
			s.tell(by, fmt.Sprintf("Skipped %s, because only %d can wait at a time.", text.Count(refused, "request"), maxQueuedJobs))
		}
	})
}
