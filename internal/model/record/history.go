package record

import (
	"time"

	"cragwood/internal/model/def"
)

// This file has the records of the past, and how much of each is kept. A quota belongs to one
// character, and only what they take part in counts against it, so nobody can flush another's.

const day = 24 * time.Hour

// What is kept of the past. The table of bounds in docs/operating.md states these.
const (
	// EventsPerKeeper is how many lines of an item's history are kept for each character who has had it.
	EventsPerKeeper = 8
	// A line of history goes once it is older than EventAge, unless it is the first or among the latest LatestEvents.
	EventAge     = 90 * day
	LatestEvents = 50

	// A destroyed item is kept for LostAge, while it is among the latest LostPerKind of its kind for anyone who had it.
	LostAge     = 90 * day
	LostPerKind = 50

	// A Payment is kept for PaymentAge, while it is among the latest PaymentsPerPair that went the same way between the same two.
	PaymentAge      = 90 * day
	PaymentsPerPair = 100

	// A line of the audit log goes once it is older than AuditAge, unless it is among the latest LatestAudits.
	AuditAge     = 365 * day
	LatestAudits = 100_000
)

// LostItem is a destroyed item, as it last was. Of its location it has only the container, if that was destroyed with it.
type LostItem struct {
	Item
	When time.Time
	Why  string
}

// Recovered removes a LostItem that exists again.
type Recovered struct{ Serial Serial }

// Payment is a large movement of coin.
type Payment struct {
	ID        RowID
	At        time.Time
	Character CharacterID
	// Other is the other party: 0 for the game, and Character where the coin stayed theirs.
	Other CharacterID
	// Coin is the change in what Character carries.
	Coin int
	Why  string
}

func (LostItem) isWrite()  {}
func (Recovered) isWrite() {}
func (Payment) isWrite()   {}

// FindLost asks for a destroyed item, followed by what was destroyed inside it and is still lost. The answer is empty if there is none.
type FindLost struct{ Serial Serial }

// LostOfKinds asks for the destroyed items of some kinds, by kind, and then the latest first.
type LostOfKinds struct {
	Defs  []def.ItemID
	Limit int
}

// PartedWith asks for the items that a character has had and has no longer, the latest first.
type PartedWith struct {
	Character CharacterID
	// Defs, if not nil, keeps only those kinds.
	Defs  []def.ItemID
	Limit int
}

// Parting is an item, with the last line of its history from when a character had it.
type Parting struct {
	Serial Serial
	Def    def.ItemID
	At     time.Time
	What   string
	Lost   bool
}

// Ledger asks for the latest payments: those that Character took part in or, with 0, everyone's.
type Ledger struct {
	Character CharacterID
	Limit     int
}

// LedgerLine is a payment with the names that its parties have now. One who has been deleted has none.
type LedgerLine struct {
	Payment
	Name, OtherName string
}

func (FindLost) isQuery()    {}
func (LostOfKinds) isQuery() {}
func (PartedWith) isQuery()  {}
func (Ledger) isQuery()      {}

func (FindLost) answer([]LostItem)    {}
func (LostOfKinds) answer([]LostItem) {}
func (PartedWith) answer([]Parting)   {}
func (Ledger) answer([]LedgerLine)    {}
