package runner

import (
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"cragwood/internal/model/record"
	"cragwood/persistence"
)

const (
	// gatherLagging is how long writes that nobody waits for are gathered.
	gatherLagging = 100 * time.Millisecond
	// gatherBusy is how long urgent writes are gathered in a busy game, where one
	// commit straight after another would take a quarter of a core.
	gatherBusy = 10 * time.Millisecond
	// busyCommands is how many commands must have waited for the last commit, for a game to be busy.
	busyCommands = 8
	// slowCommit is how long a commit can take before play pauses.
	slowCommit = 2 * time.Second

	firstRetry = 100 * time.Millisecond
	lastRetry  = 2 * time.Second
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
	busy    bool
}

func (w *writer) run(commit func([]record.Write) error, took prometheus.Observer) {
	for writes := range w.work {
		start := time.Now()
		err := commit(writes)
		took.Observe(time.Since(start).Seconds())
		w.done <- err
	}
}

// reviewWriter gives the writer its next work if that is due. It returns when to look again.
func (l *Runner) reviewWriter(now time.Time) time.Time {
	g, w := &l.gate, &l.writer
	switch {
	case g.empty():
		return time.Time{}
	case len(g.saving.writes) == 0:
		if due := g.open.opened.Add(l.gathering()); now.Before(due) {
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
	l.stall(errors.New("a commit has taken over " + slowCommit.String()))
	return time.Time{}
}

// gathering is how long the open batch should stay open.
func (l *Runner) gathering() time.Duration {
	switch {
	case !l.playing():
		return 0
	case !l.gate.open.urgent:
		return gatherLagging
	case len(l.inbox) > 0 || l.writer.busy:
		return gatherBusy
	default:
		return 0
	}
}

// committed takes the writer's answer.
func (l *Runner) committed(err error) {
	w := &l.writer
	switch {
	case err == nil:
		w.busy = len(l.gate.saving.commands) >= busyCommands
		l.release(&l.gate.saving)
	case errors.Is(err, persistence.ErrRejected):
		// The open batch was played on top of this one, so it goes too.
		l.broke(err)
		l.discard(&l.gate.saving, err)
		l.discard(&l.gate.open, err)
	default:
		l.metrics.commitFailures.Inc()
		l.stall(err)
		w.backoff = min(max(2*w.backoff, firstRetry), lastRetry)
		w.retryAt = time.Now().Add(w.backoff)
		return
	}
	w.backoff = 0
	l.unstall()
}
