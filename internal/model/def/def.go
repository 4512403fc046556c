// Package def holds definitions: what the area and rule files say. Once loaded
// they never change, so any goroutine may read them. What has happened since
// is in package entity.
//
// The struct tags are the file format. Package content decodes by them, and the
// JSON Schema and the builders' reference are generated from them:
//
//	yaml      the key; "-" is filled in by the loader; ",inline" lifts a struct's keys;
//	          ",extra" holds what is given under the keys of a [Vocabulary]
//	doc       one sentence for builders
//	default   the value of an absent key
//	required  the key must be there
//	min, max  bounds for a number, or for each number in a map
//	short     a plain value given in place of this struct goes into this field
//	vars      a formula's variables, in the order that Eval takes them, with their ranges
//	foe       the formula can name the other party's skills and stats too, as foe_luck
//	text      "line" for text with no line breaks; "words" for lower case as well
//	values    the text can show the values of expressions, and a description can be written as [Passage]s
//	words     how many of {1}, {2} and so on the engine fills in a template
//	keys      "exact" for a map whose keys keep their case
//	charter   what a key asks of its area's [Charter]: "reach" for an id that it acts on, "allow" for a privilege, or a limit's name
//	lapses    a built-in value is dropped if the owner's rules have removed what it names, so that their older files still load
//	inherit   "false" for a key that extends does not copy
//
// A type with a Choices method takes only those words, and for skills, stats and slots those that the rules add. An id is written bare
// within its own area and as area:id from another; loaded ids are always whole.
package def

import (
	"strings"
	"unicode"
)

// Ids of definitions in areas. All but AreaID read "area:name".
type (
	// AreaID names an area.
	AreaID string
	// RoomID names a room.
	RoomID string
	// NPCID names a kind of NPC.
	NPCID string
	// ItemID names a kind of item.
	ItemID string
	// QuestID names a quest.
	QuestID string
	// RoutineID names a routine.
	RoutineID string
	// FlagID names a value that triggers set and test.
	FlagID string
)

// Ids of definitions in the rules.
type (
	// ClassID names a class.
	ClassID string
	// EffectID names a timed effect.
	EffectID string
	// ArrowID names a kind of arrow.
	ArrowID string
	// AbilityID names an ability.
	AbilityID string
	// TechniqueID names a technique.
	TechniqueID string
)

// Split parts a whole id into its area and its name there.
func Split[ID ~string](id ID) (area AreaID, name string) {
	before, after, _ := strings.Cut(string(id), ":")
	return AreaID(before), after
}

// CanStartArea reports whether an id will do for a new area that is made in the game, and so for the name of its file.
func CanStartArea(id AreaID) bool {
	const longest = 100
	return id != "" && len(id) <= longest && !strings.ContainsFunc(string(id), func(r rune) bool { return r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// Content is everything that one load of the files defines. Every id in it
// resolves, and every exit's way back has been added.
type Content struct {
	Rules    *Rules
	Areas    map[AreaID]*Area
	Rooms    map[RoomID]*Room
	NPCs     map[NPCID]*NPC
	Items    map[ItemID]*Item
	Quests   map[QuestID]*Quest
	Routines map[RoutineID]*Routine
	// RoomOrder is the rooms sorted by id, for walks that must not depend on map order.
	RoomOrder []*Room
	// Pulsing is those of them that have a trigger on pulse.
	Pulsing []RoomID
	// Extended is the areas that have an extension's key at their top, sorted by id.
	Extended []*Area
	// ExtendedRooms is the rooms that have an extension's key, sorted by id.
	ExtendedRooms []*Room
	// Written is where each script is in the files, as file:line:column.
	Written map[Script]string
	// Renames is what the files say that ids were.
	Renames Renames
	// Vocabulary is what the files were read with.
	Vocabulary Vocabulary
}

// Area is one file's worth of world. Its maps are keyed by bare name.
type Area struct {
	ID       AreaID              `yaml:"area" required:"true" doc:"The area's id: lower-case letters, digits and hyphens."`
	Was      []string            `yaml:"was" inherit:"false" text:"words" doc:"The ids that it has had. What was saved under them is now its own, and they still work wherever an id does."`
	Name     string              `yaml:"name" text:"line" doc:"The name that players see."`
	About    string              `yaml:"about" doc:"One line for the areas command: where it lies and whom it suits."`
	Unlisted bool                `yaml:"unlisted" doc:"The areas command shows it only to its builders, and to those who are in it."`
	Optional bool                `yaml:"optional" doc:"It is left out if it needs something of a built-in area that is left out or replaced."`
	PvP      bool                `yaml:"pvp" charter:"allow" doc:"Players can harm each other here."`
	CarryOut bool                `yaml:"carry_out" charter:"allow" doc:"Takings leave on foot, except from a haven: not by recall, by dying, through the locker or as a far-off killer's share."`
	Weather  bool                `yaml:"weather" doc:"Wind, rain, night and tide reach it."`
	Rooms    map[string]*Room    `yaml:"rooms" doc:"Rooms, by id."`
	Grids    map[string]*Grid    `yaml:"grids" doc:"Battlefields drawn in ASCII, by id. Each cell becomes a room."`
	NPCs     map[string]*NPC     `yaml:"npcs" doc:"Kinds of NPC, by id."`
	Items    map[string]*Item    `yaml:"items" doc:"Kinds of item, by id."`
	Quests   map[string]*Quest   `yaml:"quests" doc:"Quests, by id."`
	Triggers []Trigger           `yaml:"triggers" doc:"Triggers that every room of the area has."`
	Routines map[string]*Routine `yaml:"routines" doc:"Lists of actions for triggers to call, by id."`
	Flags    map[string]*Flag    `yaml:"flags" doc:"Flags that have been renamed, by id. No other flag needs declaring."`
	Help     map[string]string   `yaml:"help" doc:"Help topics, by the word that follows help."`
	Extra    Extra               `yaml:",extra"`

	// Charter is nil for an area with no bounds.
	Charter *Charter `yaml:"-"`
}
