package entity

import (
	"errors"
	"reflect"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

// ErrPending means that the database must be read first. Whoever gets it returns it, having
// changed nothing, and is run again from the top once the answer has come.
var ErrPending = errors.New("waiting for the database")

const errUnreadable Refusal = "The game's records could not be read just now. The cause is in the server's log."

// maxAsks ends a command whose query is different each time that it is run.
const maxAsks = 16

// asking is the state of the input that is being played.
type asking struct {
	answers []gameio.Answer
	// wanted is the first query that had no answer.
	wanted record.Query
}

// epoch counts the changes that make rows stale while they are being read.
const epoch = RunState[int]("epoch")

// Ask gives the database's answer to a query, or ErrPending. The answer has
// all that earlier steps saved, but may lack what was done while it was being read.
func Ask[A any](w *World, query record.QueryFor[A]) (answer A, err error) {
	for _, a := range w.asking.answers {
		if !reflect.DeepEqual(a.Query, query) {
			continue
		}
		if a.Value == nil {
			return answer, errUnreadable
		}
		return a.Value.(A), nil
	}
	if len(w.asking.answers) >= maxAsks {
		w.Fault("one command has asked the database %d things, and now asks a %T", maxAsks, query)
		return answer, errUnreadable
	}
	if w.asking.wanted == nil {
		w.asking.wanted = query
	}
	return answer, ErrPending
}

// Answer makes some answers known to Ask, and brings in the characters that they hold.
//
// A character's rows are stale if the character may have been loaded, changed and let go while they
// were read, or if anyone has been renamed or deleted. Any answer about one item is stale if an item has
// been brought back. Such an answer is dropped, and so asked for again.
func (w *World) Answer(answers []gameio.Answer) {
	for _, a := range answers {
		switch a.Query.(type) {
		case record.FindCharacter, record.FindLost:
			if a.Stamp.Epoch != *epoch.Of(w) || w.Now-a.Stamp.At >= linger {
				continue
			}
		}
		if rows, ok := a.Value.(record.Saved); ok {
			w.bringIn(rows)
		} else {
			a.Value, _ = record.Follow(w.Defs.Renames, a.Value)
		}
		w.asking.answers = append(w.asking.answers, a)
	}
}

// Answered reports whether the input is being played again, with an answer that it waited for.
func (w *World) Answered() bool { return len(w.asking.answers) > 0 }

// Wants reports whether Ask has returned ErrPending, and Read has yet to be called.
func (w *World) Wants() bool { return w.asking.wanted != nil }

// Read requests the answer that Ask lacked, for an input that will then be played again.
func (w *World) Read(from link.ID, then gameio.Input) {
	a := &w.asking
	w.Request(gameio.Read{Query: a.wanted, Link: from, Then: then, Earlier: a.answers, Stamp: gameio.Stamp{At: w.Now, Epoch: *epoch.Of(w)}})
	w.ForgetAnswers()
}

// ForgetAnswers follows whatever the answers were for, so that the next command cannot be given an old one.
func (w *World) ForgetAnswers() { w.asking.answers, w.asking.wanted = nil, nil }
