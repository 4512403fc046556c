// Package friends tells players when those whom they have agreed to be friends with come and go.
package friends

import (
	"cmp"
	"slices"
	"strings"

	"cragwood/ext"
)

// Rules is the section "friends" of the rule files.
type Rules struct {
	Most int `yaml:"most" default:"50" min:"1" max:"200" doc:"How many friends a player can have."`
}

const rules = ext.RuleKey[Rules]("friends")

// A row of either table has the other player as its author, so it follows their renames and shows their deletion.
const (
	// friends has a row on each side of a friendship.
	friends = ext.Table[struct{}]("friends.list")
	// offers is those who have asked its owner. Past mostOffers, the oldest goes.
	offers     = ext.Table[struct{}]("friends.offers")
	mostOffers = 10
)

type row = ext.Row[struct{}]

// Extension is the feature.
func Extension() ext.Extension {
	return ext.Extension{
		Name:  "friends",
		Needs: rules,
		Keys:  []ext.Key{rules},
		Verbs: []ext.Verb{{
			Name:     "friend",
			Synonyms: []string{"friends"},
			Syntax:   []string{"friend <player>", "friends"},
			Help: "Ask a player to be your friend, whether or not they are in the game, or agree to be theirs. Friends are told when the other comes and goes. " +
				"`friends` lists yours, and who is on. `unfriend` ends it.",
			Topic:  "Company",
			Yields: true,
			Run:    runFriend,
		}, {
			Name:   "unfriend",
			Syntax: []string{"unfriend <player>"},
			Help:   "End a friendship, turn down an offer of one, or take back your own. The other player is not told.",
			Topic:  "Company",
			Yields: true,
			Run:    runUnfriend,
		}},
		Hooks: []ext.Hook{ext.On(arrive), ext.On(func(e ext.Departed) { tellFriends(e.Player, "has left the game") })},
	}
}

// living is a player's table, less the rows of those who have been deleted.
func living(table ext.Table[struct{}], p ext.Player) (rows []row) {
	for _, r := range table.Rows(p) {
		if r.Author == 0 {
			r.Delete()
		} else {
			rows = append(rows, r)
		}
	}
	return rows
}

func has(table ext.Table[struct{}], p, other ext.Player) bool {
	return slices.ContainsFunc(table.Rows(p), func(r row) bool { return r.Author == other.ID() })
}

// remove takes each of two players out of the other's table, and reports whether either was there.
func remove(table ext.Table[struct{}], a, b ext.Player) (found bool) {
	for _, r := range slices.Concat(table.Rows(a), table.Rows(b)) {
		if r.Author == a.ID() || r.Author == b.ID() {
			r.Delete()
			found = true
		}
	}
	return found
}

// mayKnow reports whether p may be told that a friend is in the game.
func mayKnow(p, friend ext.Player) bool {
	return p.Notices(friend) && !friend.Ignores(p.ID()) && !p.Ignores(friend.ID())
}

// split names p's friends in order: those whom p may know to be in the game, and the rest.
func split(p ext.Player) (on, off []string) {
	for _, r := range living(friends, p) {
		if friend, present := p.Game().Player(r.Author); present && mayKnow(p, friend) {
			on = append(on, r.From)
		} else {
			off = append(off, r.From)
		}
	}
	slices.Sort(on)
	slices.Sort(off)
	return on, off
}

func arrive(e ext.Arrived) {
	tellFriends(e.Player, "has come into the game")
	if on, _ := split(e.Player); len(on) > 0 {
		e.Player.Tell("Friends in the game: %s.", strings.Join(on, ", "))
	}
	if line := offerLine(e.Player); line != "" {
		e.Player.Tell("%s", line)
	}
}

func tellFriends(p ext.Player, news string) {
	for _, r := range friends.Rows(p) {
		if friend, present := p.Game().Player(r.Author); present && mayKnow(friend, p) {
			friend.Tell("%s", ext.Private.Paint("Your friend "+p.Name()+" "+news+"."))
		}
	}
}

func offerLine(p ext.Player) string {
	var names []string
	for _, r := range living(offers, p) {
		if !p.Ignores(r.Author) {
			names = append(names, r.From)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "Asking to be your friend: " + strings.Join(names, ", ") + ". Type " + ext.Command.Paint("friend "+names[0]) + " or " + ext.Command.Paint("unfriend "+names[0]) + "."
}

func list(me ext.Player) {
	on, off := split(me)
	lines := []string{ext.Heading.Paint("Friends in the game") + ": " + cmp.Or(strings.Join(on, ", "), "none") + "."}
	if len(off) > 0 {
		lines = append(lines, ext.Heading.Paint("Not in the game")+": "+strings.Join(off, ", ")+".")
	} else if len(on) == 0 {
		lines = []string{"Your list of friends is empty. Try " + ext.Command.Paint("friend <player>") + "."}
	}
	me.Page(strings.TrimSpace(strings.Join(append(lines, offerLine(me)), "\n")))
}

func runFriend(c *ext.Call) error {
	me := c.Player
	if len(c.Args) == 0 {
		list(me)
		return nil
	}
	other, err := named(c)
	switch most := rules.Of(me.Game()).Most; {
	case err != nil:
		return err
	case has(friends, me, other):
		return ext.Refuse("You and %s are friends already.", other.Name())
	case len(living(friends, me)) >= most:
		return ext.Refuse("You can have %s at most. Try %s.", ext.Count(most, "friend"), ext.Command.Paint("unfriend <player>"))
	case !has(offers, me, other):
		return offer(me, other)
	case len(living(friends, other)) >= most:
		return ext.Refuse("%s's list of friends is full.", other.Name())
	}
	remove(offers, me, other)
	friends.Add(me, other, struct{}{})
	friends.Add(other, me, struct{}{})
	me.Tell("You and %s are now friends.", other.Name())
	if mayKnow(other, me) {
		other.Tell("You and %s are now friends.", me.Name())
	}
	return nil
}

// offer reads the same to the asker whether the other is present, absent, invisible or ignoring them.
func offer(me, other ext.Player) error {
	if err := me.MaySpeak(); err != nil {
		return err
	}
	me.Tell("You ask %s to be your friend.", other.Name())
	if other.Ignores(me.ID()) || has(offers, other, me) {
		return nil
	}
	if waiting := living(offers, other); len(waiting) >= mostOffers {
		waiting[0].Delete()
	}
	offers.Add(other, me, struct{}{})
	if other.Notices(me) {
		other.Tell("%s asks to be your friend, so that each is told when the other comes and goes. To agree, type %s.", me.Name(), ext.Command.Paint("friend "+me.Name()))
	}
	return nil
}

func runUnfriend(c *ext.Call) error {
	me := c.Player
	other, err := named(c)
	if err != nil {
		return err
	}
	remove(offers, me, other)
	if remove(friends, me, other) {
		me.Tell("You and %s are no longer friends.", other.Name())
	} else {
		me.Tell("You and %s are not friends, and no offer stands.", other.Name())
	}
	return nil
}

func named(c *ext.Call) (ext.Player, error) {
	if len(c.Args) != 1 {
		return ext.Player{}, c.Usage()
	}
	other, err := c.Named(c.Args[0])
	if err == nil && other == c.Player {
		err = ext.Refuse("You are stuck with yourself.")
	}
	return other, err
}
