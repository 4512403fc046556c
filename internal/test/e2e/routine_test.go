package e2e

import (
	"cmp"
	"fmt"
	"io"
	"net"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// pair is two players with a den of their own, who go round the routine for ever.
type pair struct {
	// names has the two who play, and then one who is always absent.
	names [3]string
	// way leads to the den from the square and from its ledge, and names its area.
	way   string
	moves int
	held  holdings
	// lot is the market's number for their gem.
	lot string
}

// holdings are all that the routine changes.
type holdings struct {
	purse, bank   [3]int
	loose         int    // coin on the floor and in corpses
	gems          string // where each is, and whatever has been made of one
	kills, deaths int
	// These are their clan's.
	pot, members, invited int
}

// move is one line of the routine, the reply that reports it, and what it changes.
type move struct {
	by          int
	line, reply string
	change      func(*holdings)
}

const denArea = `area: %[1]s
rooms:
  den:
    name: A den
    bank: true
    exits: {up: {to: ledge, one_way: true}}
    npcs: [jeweller, rat]
  ledge:
    name: A ledge
    cling: true
    fall_to: den
    fall_height: 1000
    exits: {%[1]s: {to: den, one_way: true}}
npcs:
  jeweller: {name: a jeweller, shop: {sells: [gem], pays: 30}}
  rat: {name: a rat, behaviour: passive, stats: {health: 1}, coin: 5, loot: [gem], respawn: 0.1s}
items:
  gem: {name: a gem, value: 10}
  %[1]s-ring: {name: a ring, slot: gloves, value: 12}
recipes:
  %[1]s-ring: {parts: {gem: 1}, fee: 6}
`

const quickRules = `world: {heat: 0.1s}
loot: {corpses: 1, corpse: 100h, player_corpse: 100h, litter: 100h}
crafts: {make_time: 0.1s, salvage_time: 0s}
clans: {fee: 50}
`

func newPairs(t *testing.T, dir string) (pairs []*pair) {
	t.Helper()
	haven := "area: haven\nitems: {dust: {name: some dust, value: 4}}\nsalvage: [{gives: dust, per: 12}]\nrooms:\n  square:\n    name: The square\n    haven: true\n    exits:\n"
	for _, way := range []string{"north", "south", "east", "west"} {
		pairs = append(pairs, &pair{names: [3]string{"Ann" + way, "Bob" + way, "Cyd" + way}, way: way, held: holdings{purse: [3]int{1_000_000}}})
		haven += fmt.Sprintf("      %s: {to: \"%[1]s:den\", one_way: true}\n", way)
		writeFile(t, filepath.Join(dir, "areas", way+".yaml"), fmt.Sprintf(denArea, way))
	}
	writeFile(t, filepath.Join(dir, "areas", "haven.yaml"), haven)
	writeFile(t, filepath.Join(dir, "rules", "quick.yaml"), quickRules)
	return pairs
}

func (p *pair) next() move {
	const ann, bob, cyd = 0, 1, 2
	routine := []move{
		{ann, "buy gem", "You buy", func(h *holdings) { h.purse[ann] -= 10; h.gems = "pack 0" }},
		{ann, "give gem to bob", "You give", func(h *holdings) { h.gems = "pack 1" }},
		{bob, "drop gem", "You drop", func(h *holdings) { h.gems = "floor" }},
		{ann, "get gem", "You pick up", func(h *holdings) { h.gems = "pack 0" }},
		{ann, "deposit gem", "in your locker", func(h *holdings) { h.gems = "locker 0" }},
		{ann, "withdraw gem", "from your locker", func(h *holdings) { h.gems = "pack 0" }},
		{ann, "sell gem", "You sell", func(h *holdings) { h.purse[ann] += 3; h.gems = "" }},
		{ann, "give 9 coins to bob", "You give", func(h *holdings) { h.purse[ann] -= 9; h.purse[bob] += 9 }},
		{bob, "deposit 4", "You deposit", func(h *holdings) { h.purse[bob] -= 4; h.bank[bob] += 4 }},
		{bob, "drop 2 coins", "You drop", func(h *holdings) { h.purse[bob] -= 2; h.loose += 2 }},
		{ann, "get coins", "You pick up", func(h *holdings) { h.purse[ann] += 2; h.loose -= 2 }},
		{bob, "up;let go", "You are dead", func(h *holdings) { h.deaths++; h.loose, h.purse[bob] = h.purse[bob], 0 }},
		{bob, "get all from bob", "You get", func(h *holdings) { h.loose, h.purse[bob] = 0, h.loose }},
		{ann, "buy gem", "You buy", func(h *holdings) { h.purse[ann] -= 10; h.gems = "pack 0" }},
		{ann, "market sell gem for 7", `It is lot (\d+)`, func(h *holdings) { h.gems = "vault 0" }},
		{ann, "market withdraw " + p.lot, "back from the market", func(h *holdings) { h.gems = "pack 0" }},
		{ann, "give gem to bob", "You give", func(h *holdings) { h.gems = "pack 1" }},
		{bob, "market sell gem for 40", `It is lot (\d+)`, func(h *holdings) { h.gems = "vault 1" }},
		{bob, "quit", "Farewell", func(*holdings) {}},
		{ann, "market buy " + p.lot, "You buy", func(h *holdings) { h.purse[ann] -= 40; h.bank[bob] += 38; h.gems = "pack 0" }},
		{ann, "make " + p.way + " ring", "You make", func(h *holdings) { h.purse[ann] -= 6; h.gems = "ring pack 0" }},
		{ann, "salvage ring", "You break up", func(h *holdings) { h.gems = "dust pack 0" }},
		{ann, "sell dust", "You sell", func(h *holdings) { h.purse[ann]++; h.gems = "" }},
		{ann, "clan found " + p.way[:3] + " " + p.way + " confirm", "written in the books", func(h *holdings) { h.purse[ann] -= 50; h.members++ }},
		{ann, "clan invite " + p.names[bob], "You invite", func(h *holdings) { h.invited++ }},
		{ann, "clan deposit 30", "You pay in", func(h *holdings) { h.purse[ann] -= 30; h.pot += 30 }},
		{bob, "clan join " + p.way[:3], "now a recruit", func(h *holdings) { h.invited--; h.members++ }},
		{ann, "clan leave confirm", "You leave", func(h *holdings) { h.members-- }},
		{bob, "clan withdraw 11", "You withdraw", func(h *holdings) { h.purse[bob] += 11; h.pot -= 11 }},
		{bob, "clan leave confirm", "struck from the books", func(h *holdings) { h.bank[bob] += h.pot; h.pot, h.members = 0, 0 }},
		{ann, fmt.Sprint("setstat ", p.names[cyd], " coin ", p.moves), "is now", func(h *holdings) { h.purse[cyd] = p.moves }},
		{ann, "kill rat", "rat is dead", func(h *holdings) { h.kills++; h.purse[ann] += 5; h.gems = "container" }},
		{ann, "get gem from rat", "You get a gem", func(h *holdings) { h.gems = "pack 0" }},
		{ann, "sell gem", "You sell", func(h *holdings) { h.purse[ann] += 3; h.gems = "" }},
	}
	return routine[p.moves%len(routine)]
}

func (p *pair) afterNextMove() holdings {
	held := p.held
	p.next().change(&held)
	return held
}

func (p *pair) advance() { p.held, p.moves = p.afterNextMove(), p.moves+1 }

// play makes one move at a time, until the server is gone. One who quits stays away until their next move, and the first time, for a while longer.
func (p *pair) play(s *server, players [2]*player, away time.Duration) {
	// A write fails once the server is dead, and then the reply never comes.
	ask := func(who *player, line, reply string) []string {
		_, _ = io.WriteString(who.conn, line+"\r\n")
		return who.await(reply)
	}
	// Position may lag, so the pair can be anywhere after a kill.
	goHome := func(who *player) bool { return ask(who, p.way+";balance", "Your balance") != nil }
	if !goHome(players[0]) || !goHome(players[1]) {
		return
	}
	for {
		move := p.next()
		if players[move.by] == nil {
			if players[move.by] = s.tryToConnect(p.names[move.by]); players[move.by] == nil {
				return
			}
		}
		reply := ask(players[move.by], move.line, move.reply+`|no "rat"`)
		if reply == nil {
			return
		}
		if !strings.HasPrefix(reply[0], "no") {
			p.advance()
		}
		if len(reply) > 1 {
			p.lot = reply[1]
		}
		if move.line == "quit" {
			time.Sleep(away)
			players[move.by], away = nil, 0
		}
		if move.reply == "You are dead" && !goHome(players[move.by]) {
			return
		}
	}
}

// tryToConnect is connect for a server that may be killed meanwhile, and then returns nil.
func (s *server) tryToConnect(name string) *player {
	socket, err := net.Dial("tcp", s.telnet)
	if err != nil {
		return nil
	}
	p := s.listen(name, socket)
	_, _ = io.WriteString(p.conn, "connect "+name+" "+password+"\r\n")
	if p.await("Exits:") == nil {
		return nil
	}
	return p
}

// holdingsIn also notes the number of the pair's lot, which they may not have been told.
func (p *pair) holdingsIn(saved record.Saved) (h holdings) {
	member := map[record.CharacterID]int{}
	for _, c := range saved.Characters {
		if i := slices.IndexFunc(p.names[:], func(name string) bool { return name == c.Name }); i >= 0 {
			member[c.ID], h.purse[i], h.bank[i] = i, c.Coin, c.Bank
			h.kills, h.deaths = h.kills+c.Tally.Kills, h.deaths+c.Tally.Deaths
		}
	}
	for _, row := range saved.Tables {
		if _, theirs := member[row.Author]; theirs && strings.HasPrefix(row.Name, "clans.roster.") {
			h.members++
		} else if theirs && row.Name == "clans.invitations" {
			h.invited++
		}
	}
	inDen := map[record.Serial]bool{}
	for _, it := range saved.Items {
		// A corpse has a lower serial than what is in it.
		inDen[it.Serial] = it.At.Room == def.RoomID(p.way+":den")
		if inDen[it.Serial] || inDen[it.At.Container] {
			h.loose += it.Coin
		}
		_, theirs := member[it.State.Keeper]
		if theirs && it.At.Place == record.InVault {
			h.pot += it.Coin
		}
		switch {
		case it.Def == def.ItemID(p.way+":"+p.way+"-ring"):
			h.gems += "ring "
		case it.Def == "haven:dust" && theirs:
			h.gems += "dust "
		case it.Def != def.ItemID(p.way+":gem"):
			continue
		}
		h.gems += string(it.At.Place)
		if i, ok := member[cmp.Or(it.At.Character, it.State.Stored.Owner)]; ok {
			h.gems += fmt.Sprint(" ", i)
		}
		if lot := regexp.MustCompile(`"lot":(\d+)`).FindStringSubmatch(it.State.Stored.Value); lot != nil {
			p.lot = lot[1]
		}
	}
	return h
}
