// Package gameio defines all that goes into and out of the game. A step
// takes one Input and gives one Result; the same seed and inputs always give
// the same results.
package gameio

import (
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

// Result is what one step asks of the server. Its slices belong to the game
// and last until the next step; the values in them may be kept.
type Result struct {
	// Writes go into one transaction, in order.
	Writes []record.Write
	// Outputs leave once this step's writes and all earlier ones are committed,
	// apart from those that record.MayLag.
	Outputs []link.Output
	// Requests start after the same wait.
	Requests []Request
	// Next carries on the lines and queues that have more to do, since a step runs only one command of
	// each. Other inputs may be played first, but none from the same link.
	Next []Input
	// Cost estimates how long the rows take to save, and the text to send.
	Cost time.Duration
}

// Input is something that happens to the game.
type Input interface{ isInput() }

// Tick moves game time on by one tick. The wall clock only dates things.
type Tick struct{ Wall time.Time }

// Command is a line from a link that has been admitted.
type Command struct {
	Link link.ID
	Line link.Line
}

// Create makes a character and enters the game as it. The answer is an Output with an Entry.
type Create struct {
	Link         link.ID
	Client       link.Client
	Name         string
	Class        def.ClassID
	PasswordHash string
	// Answers can leave any question out.
	Answers def.Answers
}

// Join enters the game as a character, taking it over from any other
// link. The answer is an Output with an Entry.
type Join struct {
	Link   link.ID
	Client link.Client
	Name   string
	// PasswordHash is the one that the login saw. If it has changed since, the join is refused.
	PasswordHash string
	// SSHKey is the key that the login used, if any. If it has been removed since, the join is refused.
	SSHKey string
	// Replaces is set by a client that is coming back by itself: it is the link
	// that it had. If any other has the character, the join is refused.
	Replaces link.ID
	// TicketEpoch goes with Replaces. If it has risen since the ticket was checked, the join is refused.
	TicketEpoch int
}

// Rejoin puts a link back in its character, with no checks, in a game that was
// rebuilt around it. If the character is gone, the link is closed.
type Rejoin struct {
	Link      link.ID
	Client    link.Client
	Character record.CharacterID
}

// ClientChanged reports a new window size or protocol.
type ClientChanged struct {
	Link   link.ID
	Client link.Client
}

// Dropped reports that a link has closed. Its character stays, link-dead.
type Dropped struct{ Link link.ID }

// Stop asks for everything unsaved, before the process ends.
type Stop struct{}

// Notice tells a character how their request went. With no To it goes to the admins, and the builders of Areas.
type Notice struct {
	To       record.CharacterID
	Areas    []def.AreaID
	Text     string
	Problems Problems
}

// Reloaded brings new definitions, already checked. With no By the admins are told, and the builders of Areas.
type Reloaded struct {
	By      record.CharacterID
	Areas   []def.AreaID
	Content *def.Content
	// Report says what changed, and Problems are the warnings.
	Report   string
	Problems Problems
}

// PasswordHashed answers HashPassword.
type PasswordHashed struct {
	By, For record.CharacterID
	Asker   Asker
	Hash    string
}

func (Tick) isInput()           {}
func (Command) isInput()        {}
func (Create) isInput()         {}
func (Join) isInput()           {}
func (Rejoin) isInput()         {}
func (ClientChanged) isInput()  {}
func (Dropped) isInput()        {}
func (Stop) isInput()           {}
func (Notice) isInput()         {}
func (Reloaded) isInput()       {}
func (PasswordHashed) isInput() {}
