package server

import (
	"context"
	"io"
	"testing"
	"testing/synctest"
	"time"
)

func TestRepeatedJobsMergeAndDoNotDelayAStop(t *testing.T) {
	t.Parallel()
	for stopping, want := range map[bool]int{false: 2, true: 1} {
		synctest.Test(t, func(t *testing.T) {
			s, runs := newServer(Options{Out: io.Discard, Err: io.Discard}), 0
			ctx, stop := context.WithCancel(t.Context())
			defer stop()
			for range 200 {
				s.startMergedJob(ctx, 1, "reload", func() error {
					runs++
					time.Sleep(time.Second)
					return nil
				})
				synctest.Wait()
			}
			if stopping {
				stop()
			}
			s.background.Wait()
			if runs != want {
				t.Errorf("with stopping=%v, %d ran, want %d", stopping, runs, want)
			}
		})
	}
}

func TestAQueueKeepsItsOrderAndCountsWhatItRefuses(t *testing.T) {
	t.Parallel()
	s, key := newServer(Options{Out: io.Discard, Err: io.Discard}), queueKey{1, "search"}
	next := 0
	for i := range maxQueuedJobs + 5 {
		s.queues.push(key, maxQueuedJobs, func() error {
			if i != next {
				t.Errorf("job %d ran in place of %d", i, next)
			}
			next++
			return nil
		})
	}
	if refused := s.drain(t.Context(), key); next != maxQueuedJobs || refused != 5 {
		t.Errorf("%d ran and %d were refused", next, refused)
	}
}
