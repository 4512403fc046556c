package runner

import (
	"slices"
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

// Past either of these, no more is played until the writer takes the open batch.
const (
	maxUnsavedWrites = 20_000
	maxHeldBytes     = 32 << 20
)

// outputOverhead is about what an Output takes apart from its text.
const outputOverhead = 128

// batches holds each step's output and requests back until the writes before them are committed.
//
// Only an urgent batch holds anything, and a result always joins the latest
// urgent batch. Batches are committed in order, so results leave in order.
type batches struct {
	// open gathers writes while the writer goroutine commits saving.
	open, saving batch
	// ready has no writes. It holds what waits only for the end of a burst of inputs.
	ready batch
}

// batch is one transaction, and all that waits for it.
type batch struct {
	writes []record.Write
	// opened is when the first write joined.
	opened time.Time
	// urgent is whether any write must be committed before output leaves: see record.MayLag.
	urgent bool

	outputs  []link.Output
	requests []gameio.Request
	reads    []readID
	waiters  []*waiter
	// commands has the time at which each command that waits here arrived.
	commands []time.Time
	bytes    int
}

func (g *batches) full() bool {
	return len(g.open.writes) >= maxUnsavedWrites || g.open.bytes+g.saving.bytes+g.ready.bytes >= maxHeldBytes
}

func (g *batches) empty() bool { return len(g.open.writes) == 0 && len(g.saving.writes) == 0 }

// blocker is the batch that new results must wait for.
func (g *batches) blocker() *batch {
	switch {
	case g.open.urgent:
		return &g.open
	case g.saving.urgent:
		return &g.saving
	default:
		return &g.ready
	}
}

func (b *batch) add(writes []record.Write) {
	if len(b.writes) == 0 && len(writes) > 0 {
		b.opened = time.Now()
	}
	b.writes = append(b.writes, writes...)
	b.urgent = b.urgent || urgent(writes)
}

func urgent(writes []record.Write) bool {
	return slices.ContainsFunc(writes, func(w record.Write) bool { return !record.MayLag(w) })
}

func (b *batch) hold(outputs []link.Output) {
	b.outputs = append(b.outputs, outputs...)
	for _, out := range outputs {
		b.bytes += outputOverhead + len(out.Text)
		for _, packet := range out.Packets {
			b.bytes += len(packet.Body)
		}
	}
}

// reset empties the batch, and keeps the memory of its long lists.
func (b *batch) reset() {
	clear(b.writes)
	clear(b.outputs)
	*b = batch{writes: b.writes[:0], outputs: b.outputs[:0], commands: b.commands[:0]}
}

// enqueue queues a step's writes, and holds the rest of its result until it may leave.
func (r *Runner) enqueue(result gameio.Result, cause queuedInput) {
	r.batches.open.add(result.Writes)
	var reads []readID
	var requests []gameio.Request
	for _, request := range result.Requests {
		read, isRead := request.(gameio.Read)
		switch {
		case !isRead:
			requests = append(requests, request)
		case read.Link == linkOf(cause.input):
			// The input is not done, so whoever waits for it waits for the answer too.
			reads, cause = append(reads, r.reads.add(read, cause)), queuedInput{}
		default:
			reads = append(reads, r.reads.add(read, queuedInput{}))
		}
	}
	for _, rest := range slices.Backward(result.Next) {
		next := queuedInput{input: rest}
		if isLine(rest) {
			next.at, next.waiter, cause = cause.at, cause.waiter, queuedInput{}
		}
		r.playNext(next)
	}
	if cause.waiter != nil {
		r.batches.open.add(cause.waiter.writes)
	}
	isCommand := isLine(cause.input)
	if isCommand && urgent(result.Writes) {
		r.metrics.savingCommands.Inc()
	}
	blocker := r.batches.blocker()
	blocker.hold(result.Outputs)
	blocker.reads, blocker.requests = append(blocker.reads, reads...), append(blocker.requests, requests...)
	if cause.waiter != nil {
		blocker.waiters = append(blocker.waiters, cause.waiter)
	}
	if isCommand {
		blocker.commands = append(blocker.commands, cause.at)
	}
}

// release sends the output, starts the requests and wakes the waiters of a batch that has nothing left to commit.
func (r *Runner) release(b *batch) {
	r.deliver(b.outputs, b.requests)
	for _, id := range b.reads {
		r.startRead(id)
	}
	for _, w := range b.waiters {
		w.finish(nil)
	}
	now := time.Now()
	for _, arrived := range b.commands {
		r.metrics.commandTime.Observe(now.Sub(arrived).Seconds())
	}
	b.reset()
}

// discard forgets a batch that will never be committed. A link that was
// entering or leaving the game in it is closed, or it would wait for ever.
func (r *Runner) discard(b *batch, why error) {
	for _, out := range b.outputs {
		if out.Entry != 0 || out.Close {
			r.hangUp(out.Link)
		}
	}
	for _, w := range b.waiters {
		w.finish(why)
	}
	b.reset()
}

func (r *Runner) deliver(outputs []link.Output, requests []gameio.Request) {
	if len(outputs) > 0 {
		r.cfg.Send(outputs)
	}
	for _, request := range requests {
		r.cfg.Start(request)
	}
}
