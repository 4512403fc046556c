package record

import (
	"time"

	"cragwood/internal/model/def"
)

// Serial is an item's unique number. It is never reused.
type Serial int64

// CorpseItem is the kind of every corpse. No area defines it.
const CorpseItem def.ItemID = ":corpse"

// Place is the kind of location that an item has.
type Place string

// The places.
const (
	InPack    Place = "pack"      // of Character
	Worn      Place = "worn"      // by Character
	InLocker  Place = "locker"    // of Character
	OnFloor   Place = "floor"     // of Room
	InItem    Place = "container" // inside Container
	InFixture Place = "fixture"   // inside the fixed container Fixture, which Room places
	InVault   Place = "vault"     // of an extension; Room is a colon and the vault's name
)

// Location is the one place where an item is.
type Location struct {
	Place     Place
	Character CharacterID
	Room      def.RoomID
	Container Serial
	Fixture   def.ItemID
}

// Item is one item's saved row.
type Item struct {
	Serial Serial
	Def    def.ItemID
	At     Location
	// Coin is what a pile or a corpse holds.
	Coin   int
	Traits def.Traits
	State  ItemState
}

// ItemState is the rest of an item. It is stored as JSON.
type ItemState struct {
	// Order sorts the items that share a location: the latest to arrive is highest.
	Order int64 `json:"order,omitempty"`
	// Name stands in for the definition's, as on a corpse.
	Name   string   `json:"name,omitempty"`
	Owners []string `json:"owners,omitempty"`
	// Keeper is the last character to have had it.
	Keeper CharacterID `json:"keeper,omitempty"`
	// Events counts the item's lines of history.
	Events    int  `json:"events,omitempty"`
	Arrows    int  `json:"arrows,omitempty"`
	Quickslot int  `json:"quickslot,omitempty"`
	Worthless bool `json:"worthless,omitempty"`
	Closed    bool `json:"closed,omitempty"`
	Locked    bool `json:"locked,omitempty"`
	// Made marks what the first of its Owners made. That name is never dropped.
	Made bool `json:"made,omitempty"`
	// Shed marks a piece that came off because the rules took its slot away. It goes back on if the slot returns.
	Shed bool `json:"shed,omitempty"`
	// Takings marks what was come by in a carry_out area, until it has been carried out.
	Takings bool `json:"takings,omitempty"`
	// TestArea is the area that an item loaded for trying out cannot leave.
	TestArea def.AreaID `json:"prop_of,omitempty"`
	// MadeIn is the area whose charter answers for what it sells for.
	MadeIn def.AreaID `json:"made_in,omitempty"`
	// Claim is the only character who may take it: the winner of loot, a corpse's owner.
	Claim CharacterID `json:"claim,omitempty"`
	// SetBy is who set this trap, rope or piton; Way is the climb that a rope hangs on.
	SetBy CharacterID   `json:"set_by,omitempty"`
	Way   def.Direction `json:"way,omitzero"`
	// Further is how many more pitches a rope hangs down, in a straight line, after the one that it is fixed to.
	Further int       `json:"further,omitempty"`
	Expires def.Ticks `json:"expires,omitempty"`
	// LastsUntil is when an item whose definition has lasts runs out, wherever it is.
	LastsUntil def.Ticks `json:"lasts_until,omitempty"`
	// Burnt is how much of its time a light that burns has used.
	Burnt def.Ticks `json:"burnt,omitempty"`
	Flags Flags     `json:"flags,omitempty"`
	// Stored is set while it is in a vault.
	Stored Stored `json:"stored,omitzero"`
}

// Stored is what goes with an item in an extension's vault.
type Stored struct {
	// Owner is the character whose it still is, or 0.
	Owner CharacterID `json:"owner,omitempty"`
	// Value is the extension's JSON.
	Value string `json:"value,omitempty"`
}

// ItemKind changes the kind in an item's row, after a rename. Writing an Item over an older one does not.
type ItemKind struct {
	Serial Serial
	Def    def.ItemID
}

// DeleteItem removes a destroyed item's row. A LostItem keeps what it was.
type DeleteItem struct{ Serial Serial }

// ItemEvent is one line of an item's history. Serial and Index are its key.
type ItemEvent struct {
	Serial Serial
	Index  int
	At     time.Time
	What   string
	// Keeper is the item's keeper before the event, so the line that says who took it is filed under whoever lost it.
	Keeper CharacterID
}

func (Item) isWrite()       {}
func (ItemKind) isWrite()   {}
func (DeleteItem) isWrite() {}
func (ItemEvent) isWrite()  {}
