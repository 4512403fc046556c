package runner

import (
	"errors"

	"cragwood/internal/base/text"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

// maxBacklog is how many inputs are kept through a pause before commands are refused.
const maxBacklog = 2048

var errStalled = errors.New("play is paused, because the game cannot save")

// paused is whether game time stands still.
func (r *Runner) paused() bool { return r.stalled.Load() || r.recovery.broken }

// stall pauses play until the batch being saved is committed.
func (r *Runner) stall(why error) {
	if r.stalled.Swap(true) {
		return
	}
	r.cfg.Log.Error("play is paused until saving works again", "error", why)
	r.announce("The game is paused, because it cannot save just now. Nothing is lost, and play will resume by itself.")
}

func (r *Runner) unstall() {
	if r.stalled.Swap(false) {
		r.cfg.Log.Info("saving works again, and play resumes")
		r.announce("The game is saving again, and play resumes.")
	}
}

// postpone keeps an input until the pause is over, or says why it cannot.
func (r *Runner) postpone(a queuedInput) {
	switch input := a.input.(type) {
	case gameio.Create, gameio.Join:
		r.cfg.Send([]link.Output{{Link: linkOf(input), Text: warning("The game is paused. Please try again in a moment."), Entry: link.Refused, Reply: true}})
		return
	}
	if len(r.backlog) < maxBacklog || !r.refuse(a.input, "The game is paused, so that was not done.") {
		r.backlog = append(r.backlog, a)
	}
}

// refuse drops an input for which there is no room, if the game can do without it. It reports whether it did.
func (r *Runner) refuse(input gameio.Input, why string) bool {
	switch input := input.(type) {
	case gameio.Command:
		r.cfg.Send([]link.Output{{Link: input.Link, Text: warning(why), Reply: true}})
		return true
	case gameio.ClientChanged:
		return true
	default:
		return false
	}
}

// announce tells every player something about the server. It reports nothing
// that happened in the game, so it need not wait for a commit.
func (r *Runner) announce(message string) {
	var outputs []link.Output
	line := warning(message)
	for _, seat := range r.game.Seats() {
		outputs = append(outputs, link.Output{Link: seat.Link, Text: line})
	}
	r.deliver(outputs, nil)
}

func warning(message string) string { return text.Warning.Paint(message) + "\n" }

// linkOf returns the link that an input came from, or 0.
func linkOf(input gameio.Input) link.ID {
	switch input := input.(type) {
	case gameio.Command:
		return input.Link
	case gameio.Answered:
		return input.Link
	case gameio.Continue:
		return input.Link
	case gameio.RunQueue:
		return input.Link
	case gameio.Create:
		return input.Link
	case gameio.Join:
		return input.Link
	case gameio.Rejoin:
		return input.Link
	case gameio.ClientChanged:
		return input.Link
	case gameio.Dropped:
		return input.Link
	default:
		return 0
	}
}

// isLine reports whether an input runs a line that a player typed, or the rest of one.
func isLine(input gameio.Input) bool {
	switch input := input.(type) {
	case gameio.Command, gameio.Continue:
		return true
	case gameio.Answered:
		return isLine(input.Then)
	default:
		return false
	}
}
