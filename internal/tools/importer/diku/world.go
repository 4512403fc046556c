// Package diku reads the worlds of DikuMUD's two great families: CircleMUD with
// tbaMUD, and Merc with ROM. Both give the same World, in CircleMUD's units.
//
// A reader keeps only what has a counterpart in this game, and counts the rest in the Report.
package diku

import (
	"fmt"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// World is what the source files say.
type World struct {
	Zones   []*Zone
	Rooms   Table[*Room]
	Mobs    Table[*Mob]
	Objects Table[*Object]
	Scripts Table[*Script]
	Quests  Table[*Quest]
	Shops   []*Shop

	// Broken lists the records that could not be read, and so are left out.
	Broken []*SyntaxError
	// Report grows as the world is read and converted.
	Report Report
}

// Position is a line of a source file.
type Position struct {
	File string
	Line int
}

func (p Position) String() string { return fmt.Sprintf("%s:%d", text.Clean(p.File), p.Line) }

// SyntaxError is a place where a file departs from the format.
type SyntaxError struct {
	Position
	Problem string
}

func (e *SyntaxError) Error() string { return e.String() + ": " + e.Problem }

// Vnum is the "virtual number" by which records refer to one another.
type Vnum int

// None stands where a reference is optional.
const None Vnum = -1

// Header is what every record starts with.
type Header struct {
	Vnum Vnum
	At   Position
	Zone *Zone
}

func (h *Header) head() *Header { return h }

type record interface{ head() *Header }

// Table holds one kind of record, in the order read.
type Table[R record] struct {
	All    []R
	byVnum map[Vnum]R
}

// Get is nil for a number that no record has.
func (t *Table[R]) Get(v Vnum) R { return t.byVnum[v] }

// add keeps the first record of each number.
func (t *Table[R]) add(records []R, report *Report) {
	if t.byVnum == nil {
		t.byVnum = map[Vnum]R{}
	}
	for _, r := range records {
		h := r.head()
		if first, taken := t.byVnum[h.Vnum]; taken {
			report.Note(duplicate, h.At, "#%d is also at %s", h.Vnum, first.head().At)
			continue
		}
		t.byVnum[h.Vnum], t.All = r, append(t.All, r)
	}
}

// Extra is something to look at, on a room or an object.
type Extra struct{ Keywords, Text string }

// Sector is a room's terrain.
type Sector int

// The sectors.
const (
	Inside Sector = iota
	City
	Field
	Forest
	Hills
	Mountain
	Shallows
	DeepWater
	MidAir
	Underwater
	Desert
)

// Room is one place.
type Room struct {
	Header
	Name, Description string
	Sector            Sector
	Exits             [def.Directions]*Exit
	Extras            []Extra
	Scripts           []Vnum

	Dark, Deadly, NoMob, Indoors, Peaceful, StaffOnly bool
	// Pets is the room that holds a pet shop's stock.
	Pets *Room
}

// Exit leads from a room. One that is only a view leads to None.
type Exit struct {
	At                    Position
	Description, Keywords string
	Door, Hidden          bool
	// Secret is set for an exit that scripts make.
	Secret  bool
	Key, To Vnum
}

// Posture is what a mob does when it is left alone.
type Posture int

// The postures.
const (
	Standing Posture = iota
	Seated
	Asleep
)

// Mob is a kind of creature.
type Mob struct {
	Header
	Keywords, Name, Presence, Description string
	Pronoun                               text.Pronoun
	Posture                               Posture
	// Level runs to about 30 for mortals, and ArmourClass from 10 down to -10.
	Level, Hitroll, ArmourClass int
	HitPoints, Damage           dice.Dice
	// Attack is the verb for its blows, or is empty for a plain hit.
	Attack                    string
	Gold, Strength, Dexterity int

	Sentinel, Aggressive, Wimpy, Helper, Unkillable, Sanctuary bool
	// Procedures are the names of its special procedures.
	Procedures []string
	Scripts    []Vnum
	// Programs are its MOBprograms.
	Programs []*Script
}

// Kind says what an object is for. The numbers are those that both families share.
type Kind int

// The kinds.
const (
	Light     Kind = 1
	Scroll    Kind = 2
	Wand      Kind = 3
	Staff     Kind = 4
	Weapon    Kind = 5
	Treasure  Kind = 8
	Armour    Kind = 9
	Potion    Kind = 10
	Other     Kind = 12
	Container Kind = 15
	Note      Kind = 16
	Drink     Kind = 17
	Key       Kind = 18
	Food      Kind = 19
	Coins     Kind = 20
	Boat      Kind = 22
	Fountain  Kind = 23
	Portal    Kind = 29
)

// Flags is the first 64 bits of a bit vector. Stock servers use no more.
type Flags uint64

// Has reports whether any bit of the mask is set.
func (f Flags) Has(mask Flags) bool { return f&mask != 0 }

// Wear flags, which both families share.
const (
	Takeable Flags = 1 << iota
	OnFinger
	OnNeck
	OnBody
	OnHead
	OnLegs
	OnFeet
	OnHands
	OnArms
	AsShield
	AsCloak
	OnWaist
	OnWrist
	Wielded
	Held
)

// Object is a kind of thing. Which of the later fields are set depends on its Kind.
type Object struct {
	Header
	Keywords, Name, Presence, Writing string
	Kind                              Kind
	Wear                              Flags
	Pounds                            float64
	Cost                              int
	Magical, Bank, Board              bool
	Extras                            []Extra
	Affects                           []Affect
	Scripts                           []Vnum
	// Timer is the hours until its scripts on timer run.
	Timer int

	// Amount is a light's hours (below 0 for ever), a wand's charges, armour's points,
	// the pounds that a container holds, how filling food or drink is, or a pile's coins.
	Amount         int
	Spells         []string
	Damage         dice.Dice
	Attack, Liquid string
	Closed, Locked bool
	// Key opens a container, and To is where a portal leads.
	Key, To Vnum
}

// Affect is a change that an object makes to its wearer.
type Affect struct{ Location, Amount int }

// Zone is a part of the world that resets together.
type Zone struct {
	Header
	// Source is how the old world knew it: "zone 30", "midgaard.are".
	Source, Name, Builders string
	bottom, top            Vnum
	// Lifespan is the minutes between resets; 0 is never.
	Lifespan           int
	MinLevel, MaxLevel int
	Resets             []Reset
}

// Reset is one zone command.
type Reset struct {
	At      Position
	Command byte
	// Chained is set if it runs only when the command before it did.
	Chained bool
	Args    [3]int
}

// Shop is what a keeper trades.
type Shop struct {
	Header
	Keeper Vnum
	Wares  []Vnum
	// Markup and Pays are multiples of an object's cost.
	Markup, Pays float64
	Buys         bool
}

// Script is a DG script, or a MOBprogram.
type Script struct {
	Header
	Name string
	// Events has a bit for each that sets it off. Number and Argument qualify them.
	Events   Flags
	Number   int
	Argument string
	// Body has its colour read, and Source is as it was written.
	Body, Source string
}

// Goal is what a quest asks for.
type Goal int

// The goals.
const (
	FindObject Goal = iota
	FindRoom
	FindMob
	KillMob
	SaveMob
	ReturnObject
	ClearRoom
)

// Quest is one of tbaMUD's.
type Quest struct {
	Header
	Name, Summary, Briefing, Praise string
	Goal                            Goal
	// Receiver takes the Target of ReturnObject. After is a quest that comes first, and Needs an object to be carried.
	Giver, Target, Receiver, After, Needs, Prize Vnum
	Count, Gold                                  int
	Repeats                                      bool
}
