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
func (l *Runner) paused() bool { return l.stalled.Load() || l.recovery.broken }

// stall pauses play until the batch being saved is committed.
func (l *Runner) stall(why error) {
	if l.stalled.Swap(true) {
		return
	}
	l.cfg.Log.Error("play is paused until saving works again", "error", why)
	l.announce("The game is paused, because it cannot save just now. Nothing is lost, and play will resume by itself.")
}

func (l *Runner) unstall() {
	if l.stalled.Swap(false) {
		l.cfg.Log.Info("saving works again, and play resumes")
		l.announce("The game is saving again, and play resumes.")
	}
}

// postpone keeps an input until the pause is over, or says why it cannot.
func (l *Runner) postpone(a arrival) {
	full := len(l.backlog) >= maxBacklog
	switch input := a.input.(type) {
	case gameio.Create, gameio.Join:
		l.cfg.Send([]link.Output{{Link: linkOf(input), Text: warning("The game is paused. Please try again in a moment."), Entry: link.Refused, Reply: true}})
		return
	case gameio.Command:
		if full {
			l.cfg.Send([]link.Output{{Link: input.Link, Text: warning("The game is paused, so that was not done."), Reply: true}})
			return
		}
	case gameio.ClientChanged:
		if full {
			return
		}
	}
	l.backlog = append(l.backlog, a)
}

// announce tells every player something about the server. It reports nothing
// that happened in the game, so it does not wait at the gate.
func (l *Runner) announce(message string) {
	var outputs []link.Output
	line := warning(message)
	for _, seat := range l.game.Seats() {
		outputs = append(outputs, link.Output{Link: seat.Link, Text: line})
	}
	l.deliver(outputs, nil)
}

func warning(message string) string { return text.Warning.Paint(message) + "\n" }

// linkOf returns the link that an input came from, or 0.
func linkOf(input gameio.Input) link.ID {
	switch input := input.(type) {
	case gameio.Command:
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
