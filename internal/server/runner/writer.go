package runner

import (
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"cragwood/internal/model/record"
	"cragwood/persistence"
)

const (
	// laggingCommitDelay is how long writes that nobody waits for are gathered.
	laggingCommitDelay = 100 * time.Millisecond
	// busyCommitDelay is how long urgent writes are gathered in a busy game, where one
	// commit straight after another would take a quarter of a core.
	busyCommitDelay = 10 * time.Millisecond
	// busyCommands is how many commands must have waited for the last commit, for a game to be busy.
	busyCommands = 8
	// heavyCommands is how many make its load heavy.
	heavyCommands = 64
	// slowCommit is how long a commit can take before play pauses.
	slowCommit = 2 * time.Second

	minRetryDelay = 100 * time.Millisecond
	maxRetryDelay = 2 * time.Second
)

// writer is the game goroutine's side of the writer goroutine.
type writer struct {
	work chan []record.Write
	done chan error
	// started is when the batch being saved was first handed over.
	started time.Time
	// retryAt is set between a failure and the next try.
	retryAt time.Time
	backoff time.Duration
	// waited is how many commands waited for the last commit.
	waited int
}

func (w *writer) busy() bool { return w.waited >= busyCommands }

func (w *writer) run(commit func([]record.Write) error, took prometheus.Observer) {
	for writes := range w.work {
		start := time.Now()
		err := commit(writes)
		took.Observe(time.Since(start).Seconds())
		w.done <- err
	}
}

// commitIfDue gives the writer its next work if that is due. It returns when to look again.
func (r *Runner) commitIfDue(now time.Time) time.Time {
	g, w := &r.batches, &r.writer
	switch {
	case g.empty():
		return time.Time{}
	case len(g.saving.writes) == 0:
		if due := g.open.opened.Add(r.commitDelay()); now.Before(due) {
			return due
		}
		g.open, g.saving = g.saving, g.open
		w.started = now
		w.work <- g.saving.writes
	case !w.retryAt.IsZero():
		if now.Before(w.retryAt) {
			return w.retryAt
		}
		w.retryAt = time.Time{}
		w.work <- g.saving.writes
	}
	if due := w.started.Add(slowCommit); now.Before(due) {
		return due
	}
	r.stall(errors.New("a commit has taken over " + slowCommit.String()))
	return time.Time{}
}

// commitDelay is how long the open batch should stay open.
func (r *Runner) commitDelay() time.Duration {
	switch {
	case !r.playing():
		return 0
	case !r.batches.open.urgent:
		return laggingCommitDelay
	case len(r.inbox) > 0 || r.writer.busy():
		return busyCommitDelay
	default:
		return 0
	}
}

// committed takes the writer's answer.
func (r *Runner) committed(err error) {
	w := &r.writer
	switch {
	case err == nil:
		w.waited = len(r.batches.saving.commands)
		r.release(&r.batches.saving)
	case errors.Is(err, persistence.ErrRejected):
		// The open batch was played on top of this one, so it goes too.
		r.markBroken(err)
		r.discard(&r.batches.saving, err)
		r.discard(&r.batches.open, err)
	default:
		r.metrics.commitFailures.Inc()
		r.stall(err)
		w.backoff = min(max(2*w.backoff, minRetryDelay), maxRetryDelay)
		w.retryAt = time.Now().Add(w.backoff)
		return
	}
	w.backoff = 0
	r.unstall()
}
