package gameio

import (
	"slices"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Build changes an area's file for a builder's command. Success comes back as Reloaded, and in any case Built follows.
type Build struct {
	By record.CharacterID
	// Name and Room are the builder's, for the audit log.
	Name string
	Room def.RoomID
	// Areas are those that it may change, unless Anywhere is set.
	Areas    []def.AreaID
	Anywhere bool
	Order    Order
}

// Builds reports whether the builder may change an area.
func (b Build) Builds(area def.AreaID) bool { return b.Anywhere || slices.Contains(b.Areas, area) }

// Built reports that a Build has ended, so the builder's next command can run.
type Built struct {
	By     record.CharacterID
	Failed bool
	// Text is what the file had, for an Edit that is Composing.
	Text *string
	// Log has what was written, for the audit log, and News is for the admins.
	Log  []record.Audit
	News string
}

// Order is what a builder has asked for.
type Order interface{ isOrder() }

// Link makes an exit. With a Name, it makes the room To as well.
type Link struct {
	From, To def.RoomID
	Way      def.Way
	OneWay   bool
	Name     string
}

// Unlink removes an exit, and its way back.
type Unlink struct {
	From def.RoomID
	Way  def.Way
}

// Edit changes a key of a definition, or with no Value, shows it.
type Edit struct {
	Area def.AreaID
	// Section and Name are the definition's keys in its file: "npcs" and "wolf". Both are empty for the area itself.
	Section, Name string
	// Key and Value are as typed: "stats.health" and "60".
	Key, Value string
	// Composing is set for the line editor, which fetches its text with no Value, and saves it with one.
	Composing *Composing
}

// Composing is what the line editor adds to an Edit.
type Composing struct {
	// Add writes one more item of a list.
	Add bool
	// Base is the text that was fetched. It is replaced only if the file still has it.
	Base string
}

// Rename changes the id of something in an area, from Name. For the area itself, Name is empty.
type Rename struct {
	Kind     def.IDKind
	Area     def.AreaID
	Name, To string
}

// Undo takes back the builder's last change.
type Undo struct{}

// Review lists what the builder can undo or, with Forget, takes the last change off that list.
type Review struct{ Forget bool }

// Amend changes an area's charter: it fits it to the area, sets its State, or grants a Need or with Revoke takes that away.
type Amend struct {
	Area   def.AreaID
	Fit    bool
	State  def.CharterState
	Need   def.Need
	Revoke bool
}

func (Amend) isOrder() {}

func (Build) isRequest() {}
func (Built) isInput()   {}
func (Link) isOrder()    {}
func (Unlink) isOrder()  {}
func (Edit) isOrder()    {}
func (Rename) isOrder()  {}
func (Review) isOrder()  {}
func (Undo) isOrder()    {}
