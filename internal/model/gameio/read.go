package gameio

import (
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

// Read asks the database something that an input needs, and comes back as Answered.
// Until it does, no later input from the same link is played.
type Read struct {
	Query record.Query
	// Link is 0 if no link waits for it.
	Link link.ID
	// Then is the input to play again, with the answer.
	Then Input
	// Earlier is what Then has already been told.
	Earlier []Answer
	Stamp   Stamp
}

// Stamp is when a query was asked, so that the game can tell whether its answer has gone stale.
type Stamp struct {
	At def.Ticks
	// Epoch counts the renames and deletions so far.
	Epoch int
}

// Answer is what the database said to a query.
type Answer struct {
	Query record.Query
	Stamp Stamp
	// Value has the type that the query's record.QueryFor names. It is nil if the database could not be read.
	Value any
}

// Answered plays an input again. It may lack the answer that it needs, and then asks again.
type Answered struct {
	Link    link.ID
	Then    Input
	Answers []Answer
}

// With is the input that brings a Read its answer.
func (r Read) With(value any) Answered {
	return Answered{Link: r.Link, Then: r.Then, Answers: append(r.Earlier, Answer{Query: r.Query, Stamp: r.Stamp, Value: value})}
}

// Continue goes on with a line: with its next command, or with one that had to wait for the database.
type Continue struct {
	Link link.ID
	// Commands have had their aliases expanded.
	Commands []link.Command
	// Behind is whether an earlier command of the line has been queued.
	Behind bool
	// Told is the bytes of text that the line has brought so far.
	Told int
}

// RunQueue goes on with a character's queue, as Continue does with a line.
type RunQueue struct {
	Link      link.ID
	Character record.CharacterID
}

func (Read) isRequest()   {}
func (Answered) isInput() {}
func (Continue) isInput() {}
func (RunQueue) isInput() {}
