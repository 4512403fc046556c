package clans

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"cragwood/ext"
)

// This file is what is saved. The game owns it all, so a clan does not depend on who is in memory. Its roster,
// log and motto are rows with a player as their author, which therefore follow renames and show deletions.

const (
	// register's rows have no author, or erasing a founder would take their clan with them.
	register = ext.Table[entry]("clans.register")
	cards    = ext.Saved[card]("clans.card")
	tidying  = ext.Timer[ext.Game, struct{}]("clans.tidying")
)

// entry is a clan's row in the register.
type entry struct {
	Name   string  `json:"name"`
	Tag    string  `json:"tag"`
	Renown float64 `json:"renown"`
	// Limits is what each rank below the leader can withdraw in a day, and Drawn what it has on Day.
	Limits [leader]int `json:"limits"`
	Drawn  [leader]int `json:"drawn"`
	Day    string      `json:"day,omitempty"`
}

// card is a character's own part.
type card struct {
	// Clan is where to look. The roster has the last word, since the absent can be dismissed.
	Clan int64 `json:"clan"`
	// Earned is their renown in Week, for any clan.
	Earned float64 `json:"earned,omitempty"`
	Week   int     `json:"week,omitempty"`
}

type rank int

const (
	recruit rank = iota
	member
	officer
	leader
)

func rankNames() []string { return []string{"recruit", "member", "officer", "leader"} }

func (r rank) String() string { return rankNames()[r] }

func (r rank) withArticle() string {
	return [...]string{"a ", "a ", "an ", "the "}[r] + r.String()
}

// standing is a member's row in the roster.
type standing struct {
	Rank   rank    `json:"rank"`
	Renown float64 `json:"renown,omitempty"`
}

type memberRow = ext.Row[standing]

type clan struct {
	ext.Row[entry]
	game ext.Game
}

func (k clan) key(part string) string { return "clans." + part + "." + strconv.FormatInt(k.ID, 10) }

func (k clan) roster() ext.Table[standing] { return ext.Table[standing](k.key("roster")) }
func (k clan) log() ext.Table[dealings]    { return ext.Table[dealings](k.key("log")) }
func (k clan) motto() ext.Table[string]    { return ext.Table[string](k.key("motto")) }
func (k clan) bank() ext.Vault[struct{}]   { return ext.Vault[struct{}](k.key("bank")) }

// label names the clan in a list or a ledger.
func (k clan) label() string { return "[" + k.Value().Tag + "] " + k.Value().Name }

// members leaves out any who have just been deleted.
func (k clan) members() []memberRow {
	return slices.DeleteFunc(k.roster().Rows(k.game), func(m memberRow) bool { return m.Author == 0 })
}

// bySeniority is members, highest rank first, and within a rank those who joined first.
func (k clan) bySeniority() []memberRow {
	return slices.SortedStableFunc(slices.Values(k.members()), func(a, b memberRow) int { return cmp.Compare(b.Value().Rank, a.Value().Rank) })
}

func (k clan) memberWhere(is func(memberRow) bool) (m memberRow, found bool) {
	members := k.members()
	if i := slices.IndexFunc(members, is); i >= 0 {
		return members[i], true
	}
	return m, false
}

func (k clan) member(id ext.PlayerID) (memberRow, bool) {
	return k.memberWhere(func(m memberRow) bool { return m.Author == id })
}

// tell gives news of what a player has done to the members who may know that they are in the game. The zero Player is nobody.
func (k clan) tell(by ext.Player, format string, args ...any) {
	line := ext.Private.Paint("[clan] " + fmt.Sprintf(format, args...))
	for _, m := range k.members() {
		if p, present := k.game.Player(m.Author); present && (by == ext.Player{} || p.Notices(by)) {
			p.Tell("%s", line)
		}
	}
}

func all(game ext.Game) (clans []clan) {
	for _, row := range register.Rows(game) {
		clans = append(clans, clan{row, game})
	}
	return clans
}

func byID(game ext.Game, id int64) (clan, bool) {
	row, found := register.Find(game, id)
	return clan{row, game}, found
}

// seat is one player's place in their clan.
type seat struct {
	clan
	own memberRow
}

func (s seat) rank() rank { return s.own.Value().Rank }

func seatOf(p ext.Player) (s seat, belongs bool) {
	if s.clan, belongs = byID(p.Game(), cards.Get(p).Clan); belongs {
		s.own, belongs = s.member(p.ID())
	}
	return s, belongs
}

func circle(p ext.Player) (id int64, members []ext.PlayerID, err error) {
	s, belongs := seatOf(p)
	if !belongs {
		return 0, nil, noClan()
	}
	for _, m := range s.members() {
		members = append(members, m.Author)
	}
	return s.ID, members, nil
}

// tidySoon waits a tick, so that pruning thousands of characters looks over the clans once.
func tidySoon(game ext.Game) {
	if _, due := tidying.Running(game); !due && len(register.Rows(game)) > 0 {
		tidying.Set(game, time.Millisecond, struct{}{})
	}
}

func tidyAll(game ext.Game, _ struct{}) {
	for _, k := range all(game) {
		k.tidy()
	}
}

// tidy drops the deleted, and finds a leader if there is none. A clan with nobody left ends, and its coin goes as their own did.
func (k clan) tidy() {
	for _, m := range k.roster().Rows(k.game) {
		if m.Author == 0 {
			m.Delete()
		}
	}
	switch members := k.bySeniority(); {
	case len(members) == 0:
		k.bank().Destroy(k.game, "the last member of "+k.label()+" was deleted")
		k.erase()
	case members[0].Value().Rank != leader:
		members[0].Value().Rank = leader
		k.tell(ext.Player{}, "%s now leads the clan.", members[0].From)
	}
}

// end closes the clan, and returns the sum that its bank has paid into heir's.
func (k clan) end(heir ext.Player) (coin int) {
	coin = k.bank().Refund(heir, "from the end of "+k.label())
	k.erase()
	return coin
}

func (k clan) erase() {
	empty(k.game, k.roster())
	empty(k.game, k.log())
	empty(k.game, k.motto())
	k.Delete()
}

func empty[T any](owner ext.Owner, table ext.Table[T]) {
	for _, row := range table.Rows(owner) {
		row.Delete()
	}
}
