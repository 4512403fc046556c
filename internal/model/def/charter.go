package def

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Charter bounds what one area can reach and pay. It is in the rules, so that no area's file can widen it.
type Charter struct {
	Area  AreaID       `yaml:"-"`
	State CharterState `yaml:"state" default:"draft" doc:"A draft is closed to players, and nothing leaves it. An open area is played within its charter. A free one has no bounds."`
	Terms `yaml:",inline"`
	// Base is the terms that every charter has.
	Base *Terms `yaml:"-"`
}

// Terms are what a charter grants. Uses, Joins and Reach list areas, or single ids in them.
type Terms struct {
	Uses   []string       `yaml:"uses" text:"words" doc:"Other areas, or ids in them, that its file can name."`
	Joins  []string       `yaml:"joins" text:"words" doc:"Rooms, or whole areas, that its exits can add a way back to."`
	Reach  []string       `yaml:"reach" text:"words" doc:"Other areas, or ids in them, that its actions and NPCs can act in or on."`
	Allow  []string       `yaml:"allow" text:"words" doc:"Privileges that it has, such as pvp, or an extension's key."`
	Limits map[string]int `yaml:"limits" min:"0" max:"1000000000" doc:"The most that it can pay, charge or put on an item, by the limit's name."`
}

// CharterState is how far an area is trusted.
type CharterState string

// The states.
const (
	DraftArea CharterState = "draft"
	OpenArea  CharterState = "open"
	FreeArea  CharterState = "free"
)

// Choices lists the states.
func (CharterState) Choices() []string { return []string{"draft", "open", "free"} }

// Clause is a key of Terms.
type Clause string

// The clauses.
const (
	UsesClause   Clause = "uses"
	JoinsClause  Clause = "joins"
	ReachClause  Clause = "reach"
	AllowClause  Clause = "allow"
	LimitsClause Clause = "limits"
)

// ListClauses are the clauses that are lists of words.
func ListClauses() []Clause { return []Clause{UsesClause, JoinsClause, ReachClause, AllowClause} }

// List is the words of one of the ListClauses.
func (t *Terms) List(clause Clause) *[]string {
	switch clause {
	case UsesClause:
		return &t.Uses
	case JoinsClause:
		return &t.Joins
	case ReachClause:
		return &t.Reach
	default:
		return &t.Allow
	}
}

// The privileges that are not the name of a key.
const (
	AllowAnywhere = "anywhere" // to act in any area
	AllowDisarm   = "disarm"   // to force a player to drop or remove things
	AllowSlotless = "slotless" // consumables for a fight that take no quickslot
	AllowHelp     = "help"     // help topics with a name that the game uses
	AllowParent   = "parent"   // to be extended by another area
)

// The limits that are counted in play, for each player and each hour.
const (
	CoinLimit = "coin"
	TollLimit = "toll"
)

// Need is something that a charter may or may not grant: an id, a privilege, or an Amount of a limit.
type Need struct {
	Clause Clause
	What   string
	Amount int
}

// String is the need as the charter command takes it.
func (n Need) String() string {
	if n.Clause == LimitsClause {
		return fmt.Sprintf("%s %s %d", n.Clause, n.What, n.Amount)
	}
	return string(n.Clause) + " " + n.What
}

// CharterOf is the charter that binds an area, given its id or any id in it. It is nil if the area has no bounds.
func CharterOf[ID ~string](rules *Rules, id ID) *Charter {
	if len(rules.Charters) == 0 {
		return nil
	}
	area, _ := Split(id)
	if c := rules.Charters[area]; c != nil && c.State != FreeArea {
		return c
	}
	return nil
}

// Draft reports whether the area is closed to players. Like Grants and Covers, it works on a nil charter, which has no bounds.
func (c *Charter) Draft() bool { return c != nil && c.State == DraftArea }

// Limit is the most of something that the charter grants.
func (c *Charter) Limit(name string) int {
	if most, own := c.Limits[name]; own {
		return most
	}
	return c.Base.Limits[name]
}

// Grants reports whether the charter meets a need.
func (c *Charter) Grants(n Need) bool {
	area, _ := Split(n.What)
	switch {
	case c == nil:
		return true
	case n.Clause == LimitsClause:
		return n.Amount <= c.Limit(n.What)
	case n.Clause == AllowClause:
		return c.lists(AllowClause, n.What)
	case area == c.Area, c.lists(n.Clause, n.What), c.lists(ReachClause, n.What):
		return true
	default:
		return n.Clause == UsesClause && c.lists(JoinsClause, n.What)
	}
}

func (c *Charter) lists(clause Clause, what string) bool {
	area, _ := Split(what)
	names := func(word string) bool { return word == what || word == string(area) }
	return slices.ContainsFunc(*c.List(clause), names) || slices.ContainsFunc(*c.Base.List(clause), names)
}

// Covers reports whether the area's actions and NPCs can act in a room. Those of a draft stay at home, whatever it has been granted.
func (c *Charter) Covers(room RoomID) bool {
	if area, _ := Split(room); c == nil || area == c.Area {
		return true
	}
	return !c.Draft() && (c.lists(ReachClause, string(room)) || c.lists(AllowClause, AllowAnywhere))
}

// String is the charter's state and its own terms, on one line.
func (c *Charter) String() string {
	parts := []string{string(c.State)}
	for _, clause := range ListClauses() {
		if words := *c.List(clause); len(words) > 0 {
			parts = append(parts, string(clause)+" "+strings.Join(words, ", "))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Limits)) {
		parts = append(parts, Need{LimitsClause, name, c.Limits[name]}.String())
	}
	return strings.Join(parts, "; ")
}
