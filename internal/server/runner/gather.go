package runner

import "time"

// gatheringEnds is when a busy game next looks at its inbox, or zero if it is looking now.
//
// Any reply would wait for the open batch, so inputs are left until that is about to be
// committed. Waking once to play a hundred takes far less CPU than waking for every few.
// Under a heavy load they come in bunches anyway, and time spent idle is slow to make up.
func (r *Runner) gatheringEnds() time.Time {
	if !r.writer.busy() || r.writer.waited >= heavyCommands || !r.batches.open.urgent || !r.playing() {
		return time.Time{}
	}
	if ends := r.batches.open.opened.Add(busyCommitDelay); time.Now().Before(ends) {
		return ends
	}
	return time.Time{}
}

func (r *Runner) gathering() bool { return !r.gatheringEnds().IsZero() }

// playInbox plays up to that many waiting inputs, and then sends what need not wait for a commit.
// Steps are quicker back to back than between writes to sockets, and replies to one link can share a write.
func (r *Runner) playInbox(most int) {
	for ; most > 0 && len(r.inbox) > 0 && r.playing() && r.reads.heldCount < maxHeldInputs; most-- {
		r.playAndHold(<-r.inbox)
	}
	r.release(&r.batches.ready)
}
