package runner

import (
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

// Work is the time that a step takes, and the cost of saving its rows and sending its text.
const (
	// A link may cause freeWork at once, and then one part in linkShare of the time that passes.
	freeWork  = 20 * time.Millisecond
	linkShare = 100
	// Links that have caused more take turns in the slow lane, which has one part in laneShare for them all.
	laneShare = 4
	// laneSlack lets short steps follow each other without a timer between them.
	laneSlack = 4 * time.Millisecond
	// maxCharge is the most that one step counts for, since the machine may have stalled in it.
	maxCharge = 250 * time.Millisecond
	// slowLaneDrain is how long a copyover waits for the lines in the slow lane.
	slowLaneDrain = 500 * time.Millisecond
)

// rations bounds the work that any link, or any number of greedy ones, can put ahead of everyone else's.
type rations struct {
	// paidAt is when each link's share will have covered the work that it has caused.
	paidAt map[link.ID]time.Time
	// lane is the links that wait for a turn, each with its inputs held.
	lane       []link.ID
	lanePaidAt time.Time
}

// overspent reports whether input is a command from a link that has had its share.
func (r *Runner) overspent(input gameio.Input) bool {
	if !r.cfg.Ration {
		return false
	}
	switch input.(type) {
	case gameio.Command, gameio.Continue, gameio.RunQueue, gameio.ClientChanged:
		return time.Until(r.rations.paidAt[linkOf(input)]) > freeWork*linkShare
	default:
		return false
	}
}

// playCharged plays a step out of its link's own share.
func (r *Runner) playCharged(a queuedInput) {
	id := linkOf(a.input)
	if !r.cfg.Ration || id == 0 {
		r.playStep(a)
		return
	}
	r.rations.paidAt[id] = r.playAgainst(r.rations.paidAt[id], linkShare, a)
	if _, last := a.input.(gameio.Dropped); last {
		delete(r.rations.paidAt, id)
	}
}

// playAgainst plays a step, and returns when a share that was paid up at paidAt will have covered it.
func (r *Runner) playAgainst(paidAt time.Time, share time.Duration, a queuedInput) time.Time {
	began := time.Now()
	work := r.playStep(a)
	work += time.Since(began)
	if paidAt.Before(began) {
		paidAt = began
	}
	return paidAt.Add(min(work, maxCharge) * share)
}

// joinSlowLane blocks a link until its turn.
func (r *Runner) joinSlowLane(a queuedInput) {
	id := linkOf(a.input)
	r.rations.lane = append(r.rations.lane, id)
	r.reads.held[id] = []queuedInput{a}
	r.reads.heldCount++
	r.metrics.slowSteps.Inc()
}

// slowLaneDue is when the next turn is, or zero if there is none to wait for.
func (r *Runner) slowLaneDue() time.Time {
	if len(r.rations.lane) == 0 || !r.playing() {
		return time.Time{}
	}
	return r.rations.lanePaidAt.Add(-laneSlack)
}

func (r *Runner) playSlowLaneIfDue() {
	if due := r.slowLaneDue(); !due.IsZero() && !time.Now().Before(due) {
		r.playSlowLane()
	}
}

// playSlowLane gives one step to the link that has waited longest. If it has more, and is still overspent, it joins again.
func (r *Runner) playSlowLane() {
	s, rest := &r.rations, len(r.backlog)
	id := s.lane[0]
	s.lane = s.lane[1:]
	r.unblock(id)
	s.lanePaidAt = r.playAgainst(s.lanePaidAt, laneShare, r.takeOldest())
	r.playDownTo(rest)
	r.release(&r.batches.ready)
}

// cutLines empties the lines that a link has waiting. Each still gets its reply.
func (r *Runner) cutLines(id link.ID) {
	held := r.reads.held[id]
	for i, a := range held {
		if rest, isRest := a.input.(gameio.Continue); isLine(a.input) && (!isRest || len(rest.Commands) > 0) {
			held[i].input = gameio.Continue{Link: id}
			r.enqueue(gameio.Result{Outputs: []link.Output{{Link: id, Text: warning("The game is restarting, so the rest of that line was not done.")}}}, queuedInput{})
		}
	}
}
