package record

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"
	"time"

	"cragwood/internal/model/def"
)

// Query is a question for the database. It is plain data, and is answered off the game goroutine.
type Query interface{ isQuery() }

// QueryFor is a Query whose answer is an A.
type QueryFor[A any] interface {
	Query
	answer(A)
}

// FindCharacter asks for all the rows of one character: the one with that ID, that Name
// in any letter case, or that item. The answer is empty if there is none.
type FindCharacter struct {
	ID      CharacterID
	Name    string
	Holding Serial
}

// CountCharacters asks how many there are.
type CountCharacters struct{}

// NamesNear asks for the Limit names on each side of Name, by the alphabet.
type NamesNear struct {
	Name  string
	Limit int
}

// Summaries asks after some characters. The answer leaves out those who have been deleted, and is in the order of the ids.
type Summaries struct{ IDs []CharacterID }

// Roster asks for the first characters, by latest login, whose Summary.Line has all of Words.
type Roster struct {
	// Words are in lower case.
	Words []string
	// NamesOnly looks for them in the name alone.
	NamesOnly bool
	// Viewer is the role of whoever asks. A higher role is left out while invisible, and its address matches nothing.
	Viewer def.Role
	// BannedBy, if not nil, keeps only those whom one of its bans covers.
	BannedBy []Ban
	// Now tells which mutes have run out.
	Now   time.Time
	Limit int
}

// Among answers the query for a list that is in memory.
func (q Roster) Among(all []Summary) (found []Summary) {
	for _, who := range all {
		line := who.Line(q.Viewer, q.Now)
		if q.NamesOnly {
			line = strings.ToLower(who.Name)
		}
		if q.Admits(who) && !slices.ContainsFunc(q.Words, func(word string) bool { return !strings.Contains(line, word) }) {
			found = append(found, who)
		}
	}
	slices.SortFunc(found, func(a, b Summary) int {
		return cmp.Or(b.Standing.LastLogin.Compare(a.Standing.LastLogin), cmp.Compare(a.ID, b.ID))
	})
	return found[:min(q.Limit, len(found))]
}

// Admits applies all of the query but its words.
func (q Roster) Admits(who Summary) bool {
	hidden := who.Role > q.Viewer && who.Standing.Wizinvis
	return !hidden && (q.BannedBy == nil || who.BannedBy(q.BannedBy))
}

// Summary is what a list shows of a character.
type Summary struct {
	ID       CharacterID
	Name     string
	Role     def.Role
	Room     def.RoomID
	Standing Standing
}

// LoginFormat is how a list shows the time of a login, in UTC.
const LoginFormat = "2006-01-02 15:04"

// Marks lists the sanctions and disguises of a standing.
func (s Standing) Marks(now time.Time) (marks []string) {
	for _, m := range []struct {
		has  bool
		word string
	}{{s.Wizinvis, "invis"}, {s.MutedAt(now), "muted"}, {s.Frozen, "frozen"}} {
		if m.has {
			marks = append(marks, m.word)
		}
	}
	return marks
}

// Line is the text that a Roster searches.
func (s Summary) Line(viewer def.Role, now time.Time) string {
	parts := append([]string{s.Name, s.Standing.LastLogin.UTC().Format(LoginFormat)}, s.Standing.Marks(now)...)
	if s.Role > def.Player {
		parts = append(parts, s.Role.String())
	}
	if s.Role <= viewer {
		parts = append(parts, s.Standing.LastAddr)
	}
	return strings.ToLower(strings.Join(parts, " "))
}

// BannedBy reports whether one of some bans covers the character. An admin's address is not
// tried: with the list of bans, the answer would tell a moderator where they play from.
func (s Summary) BannedBy(bans []Ban) bool {
	addr, _ := netip.ParseAddr(s.Standing.LastAddr) // with none it is invalid, and no ban covers it
	if s.Role == def.Admin {
		addr = netip.Addr{}
	}
	return slices.ContainsFunc(bans, func(ban Ban) bool { return ban.Covers(s.Name, addr) && !ban.Spares(s.Role) })
}

// RowsBy asks for the rows that a character has added to the tables of one name, whoever owns them.
type RowsBy struct {
	Author CharacterID
	Name   string
}

// HeldItems asks who has the items of some kinds. It looks at the first Limit that are carried or in a container, by kind and serial.
type HeldItems struct {
	Defs  []def.ItemID
	Limit int
}

// Holding is an item, and who has it.
type Holding struct {
	Serial Serial
	Def    def.ItemID
	// Bag is the kind of container that it is in, if any. Place is then where the outermost one is.
	Bag        def.ItemID
	Place      Place
	Holder     CharacterID
	HolderName string
}

func (FindCharacter) isQuery()   {}
func (CountCharacters) isQuery() {}
func (NamesNear) isQuery()       {}
func (Summaries) isQuery()       {}
func (Roster) isQuery()          {}
func (RowsBy) isQuery()          {}
func (HeldItems) isQuery()       {}
func (Leaders) isQuery()         {}

func (FindCharacter) answer(Saved)         {}
func (CountCharacters) answer(int)         {}
func (NamesNear) answer([]string)          {}
func (Summaries) answer([]Summary)         {}
func (Roster) answer([]Summary)            {}
func (RowsBy) answer([]Row)                {}
func (HeldItems) answer([]Holding)         {}
func (Leaders) answer(map[Board][]Placing) {}
