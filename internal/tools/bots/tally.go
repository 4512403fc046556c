package bots

import (
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/HdrHistogram/hdrhistogram-go"
)

// tally gathers what all the bots find. Errors count at any time; the rest only while it is open.
type tally struct {
	mu sync.Mutex
	// opened and closed are zero until they have happened.
	opened, closed time.Time
	// latency, in microseconds, is of the commands that were due while it was open, however late their replies.
	latency *hdrhistogram.Histogram
	// replies counts those that came while it was open, so that a backlog does not pass for speed.
	replies    int
	shown      int
	activities map[Activity]Count
	errors     map[string]int
}

func newTally() *tally {
	return &tally{
		latency:    hdrhistogram.New(1, time.Hour.Microseconds(), 3),
		activities: map[Activity]Count{},
		errors:     map[string]int{},
	}
}

func (t *tally) open() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.opened = time.Now()
}

func (t *tally) close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.closed = time.Now()
}

func (t *tally) covers(moment time.Time) bool {
	return !t.opened.IsZero() && !moment.Before(t.opened) && (t.closed.IsZero() || moment.Before(t.closed))
}

func (t *tally) fail(why string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.errors[why]++
}

func (t *tally) answer(c command, at time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !c.matched && !c.mayFail {
		t.errors[fmt.Sprintf("the reply to %q lacked %q", c.line, c.expect)]++
	}
	if t.covers(at) {
		t.replies++
		t.shown += c.shown
	}
	t.record(c, at)
}

// abandon counts a command that got no reply, with the time that it has waited so far.
func (t *tally) abandon(c command) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.errors["no reply"]++
	c.matched = false
	t.record(c, time.Now())
}

func (t *tally) record(c command, until time.Time) {
	if !t.covers(c.due) {
		return
	}
	_ = t.latency.RecordValue(min(until.Sub(c.due), time.Hour).Microseconds()) // it is in range
	count := t.activities[c.activity]
	count.Sent++
	if c.matched {
		count.Done++
	}
	t.activities[c.activity] = count
}

func (t *tally) progress() string {
	r := t.report()
	if r.Seconds == 0 {
		return fmt.Sprintf("warming up: %d errors", r.Errors)
	}
	return fmt.Sprintf("%3.0f s: %.0f commands a second, p50 %.2f ms, p99 %.2f ms, %d errors", r.Seconds, r.Rate, r.P50, r.P99, r.Errors)
}

func (t *tally) report() Report {
	t.mu.Lock()
	defer t.mu.Unlock()
	const perMillisecond = 1000
	r := Report{
		Commands:   int(t.latency.TotalCount()),
		P50:        float64(t.latency.ValueAtPercentile(50)) / perMillisecond,
		P99:        float64(t.latency.ValueAtPercentile(99)) / perMillisecond,
		Slowest:    float64(t.latency.Max()) / perMillisecond,
		ReplyBytes: ratio(float64(t.shown), float64(t.replies)),
		Activities: maps.Clone(t.activities),
		Faults:     maps.Clone(t.errors),
	}
	for _, n := range t.errors {
		r.Errors += n
	}
	switch {
	case t.opened.IsZero():
		return r
	case t.closed.IsZero():
		r.Seconds = time.Since(t.opened).Seconds()
	default:
		r.Seconds = t.closed.Sub(t.opened).Seconds()
	}
	r.Rate = ratio(float64(t.replies), r.Seconds)
	return r
}

// ratio is 0 where there is nothing to divide by, since JSON has no infinity.
func ratio(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}
