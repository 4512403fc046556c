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

// gate holds results back until they are safe to tell.
//
// Only an urgent batch holds anything, and a result always joins the latest
// urgent batch. Batches are committed in order, so results leave in order.
type gate struct {
	// open gathers writes while the writer is busy with saving.
	open, saving batch
	// ready has no writes. It holds what waits only for the end of a burst of inputs.
	ready batch
}

// batch is one transaction, and all that waits for it.
type batch struct {
	writes []record.Write
	// opened is when the first write joined.
	opened time.Time
	// urgent is whether any write may not lag.
	urgent bool

	outputs  []link.Output
	requests []gameio.Request
	waiters  []*waiter
	// commands has the time at which each command that waits here arrived.
	commands []time.Time
	bytes    int
}

func (g *gate) full() bool {
	return len(g.open.writes) >= maxUnsavedWrites || g.open.bytes+g.saving.bytes+g.ready.bytes >= maxHeldBytes
}

func (g *gate) empty() bool { return len(g.open.writes) == 0 && len(g.saving.writes) == 0 }

// holder is the batch that new results must wait for.
func (g *gate) holder() *batch {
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

func (b *batch) hold(result gameio.Result) {
	b.outputs = append(b.outputs, result.Outputs...)
	b.requests = append(b.requests, result.Requests...)
	for _, out := range result.Outputs {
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

// admit queues a step's writes, and holds the rest of its result until it may leave.
func (l *Runner) admit(result gameio.Result, cause arrival) {
	l.gate.open.add(result.Writes)
	if cause.waiter != nil {
		l.gate.open.add(cause.waiter.writes)
	}
	_, isCommand := cause.input.(gameio.Command)
	if isCommand && urgent(result.Writes) {
		l.metrics.savingCommands.Inc()
	}
	holder := l.gate.holder()
	holder.hold(result)
	if cause.waiter != nil {
		holder.waiters = append(holder.waiters, cause.waiter)
	}
	if isCommand {
		holder.commands = append(holder.commands, cause.at)
	}
}

// release lets go of what waited for a batch that has nothing left to commit.
func (l *Runner) release(b *batch) {
	l.deliver(b.outputs, b.requests)
	for _, e := range b.waiters {
		e.finish(nil)
	}
	now := time.Now()
	for _, arrived := range b.commands {
		l.metrics.commandTime.Observe(now.Sub(arrived).Seconds())
	}
	b.reset()
}

// discard forgets a batch that will never be committed. A link that was
// entering or leaving the game in it is closed, or it would wait for ever.
func (l *Runner) discard(b *batch, why error) {
	for _, out := range b.outputs {
		if out.Entry != 0 || out.Close {
			l.hangUp(out.Link)
		}
	}
	for _, e := range b.waiters {
		e.finish(why)
	}
	b.reset()
}

func (l *Runner) deliver(outputs []link.Output, requests []gameio.Request) {
	if len(outputs) > 0 {
		l.cfg.Send(outputs)
	}
	for _, request := range requests {
		l.cfg.Start(request)
	}
}
