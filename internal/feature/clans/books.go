package clans

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cragwood/ext"
)

// This file is renown, and how clans are shown.

const clansToAPage = 20

func booksVerb() ext.Verb {
	return ext.Verb{
		Name:   "clans",
		Syntax: []string{"clans", "clans <number>", "clans <tag>"},
		Help: "List the clans in order of renown, a page at a time, or show one. Renown is what members have done while they were members: " +
			"kills that they earned, and deeds such as contracts. It stays with the clan. Only the seasoned earn it, and each only so much in a week; `clan` shows how you stand.",
		Topic:  topic,
		Yields: true,
		Run:    runBooks,
	}
}

func countKill(e ext.Killed) {
	if e.Earned {
		earn(e.Player, rules.Of(e.Player.Game()).Kill*e.Share, "your share of the kill")
	}
}

func countDeed(e ext.Did) { earn(e.Player, rules.Of(e.Player.Game()).Deeds[e.Deed], e.Deed) }

// earn gives renown to p's clan. New characters cost nothing to make, so they earn none; nor do the staff, who are not ranked.
func earn(p ext.Player, points float64, what string) {
	r := rules.Of(p.Game())
	if points <= 0 || p.Role() != ext.Anyone || p.Prowess() < r.Seasoned {
		return
	}
	s, belongs := seatOf(p)
	if !belongs {
		return
	}
	earned := earnedThisWeek(p)
	points = max(0, min(points, r.Weekly-*earned))
	*earned += points
	s.own.Value().Renown += points
	s.Value().Renown += points
	p.Explain("renown", fmt.Sprintf("%.3g for %s (%d of your %.0f this week)", points, what, int(*earned), r.Weekly))
}

func earnedThisWeek(p ext.Player) *float64 {
	own := cards.Of(p)
	if year, week := p.Game().Now().UTC().ISOWeek(); own.Week != 100*year+week {
		own.Week, own.Earned = 100*year+week, 0
	}
	return &own.Earned
}

// ranked is all the clans, by renown and then by age.
func ranked(game ext.Game) []clan {
	return slices.SortedStableFunc(slices.Values(all(game)), func(a, b clan) int { return cmp.Compare(b.Value().Renown, a.Value().Renown) })
}

func runBooks(c *ext.Call) error {
	me := c.Player
	page, err := strconv.Atoi(cmp.Or(c.Text, "1"))
	if err != nil {
		k, err := named(me.Game(), c.Text)
		if err != nil {
			return err
		}
		_, inside := k.member(me.ID())
		me.Page(k.describe(me, inside))
		return nil
	}
	clans := ranked(me.Game())
	pages := (len(clans) + clansToAPage - 1) / clansToAPage
	switch {
	case pages == 0:
		return ext.Refuse("No clan has been founded. Try %s.", ext.Command.Paint("clan"))
	case page < 1 || page > pages:
		return ext.Refuse("The books have %s.", ext.Count(pages, "page"))
	}
	lines, first := []string{ext.Heading.Paint("The clans, by renown") + ":"}, (page-1)*clansToAPage
	for i, k := range clans[first:min(first+clansToAPage, len(clans))] {
		lines = append(lines, fmt.Sprintf("%3d. %s: renown %d, %s", first+i+1, ext.Name.Paint(k.label()), int(k.Value().Renown), ext.Count(len(k.members()), "member")))
	}
	next := "Try " + ext.Command.Paint("clans <tag>") + "."
	if page < pages {
		next = fmt.Sprintf("Page %d of %d. Try %s or %s.", page, pages, ext.Command.Paint("clans "+strconv.Itoa(page+1)), ext.Command.Paint("clans <tag>"))
	}
	me.Page(strings.Join(append(lines, next), "\n"))
	return nil
}

// describe is the clan's page. Only those inside read of its bank, and of who is in the game.
func (k clan) describe(reader ext.Player, inside bool) string {
	lines := []string{ext.Heading.Paint(k.label()) + k.Written.UTC().Format(", founded 2 January 2006")}
	for _, motto := range k.motto().Rows(k.game) {
		if !reader.Ignores(motto.Author) {
			lines = append(lines, "Motto: "+*motto.Value())
		}
	}
	clans := ranked(k.game)
	place := 1 + slices.IndexFunc(clans, func(other clan) bool { return other.ID == k.ID })
	lines = append(lines, fmt.Sprintf("Renown %d, which is number %d of %d in the books.", int(k.Value().Renown), place, len(clans)))
	for _, m := range k.bySeniority() {
		line := fmt.Sprintf("  %s, %s, renown %d", ext.Name.Paint(m.From), m.Value().Rank, int(m.Value().Renown))
		if p, present := k.game.Player(m.Author); inside && present && reader.Notices(p) && !p.Ignores(reader.ID()) {
			line += ext.Good.Paint(", in the game")
		}
		lines = append(lines, line)
	}
	if inside {
		lines = append(lines, k.bankLine(), ownRenown(reader))
	}
	return strings.Join(lines, "\n")
}

func ownRenown(p ext.Player) string {
	switch r := rules.Of(p.Game()); {
	case p.Role() != ext.Anyone:
		return "The staff earn no renown."
	case p.Prowess() < r.Seasoned:
		return fmt.Sprintf("You will earn renown once your weapon skill is %d. It is %d.", r.Seasoned, p.Prowess())
	default:
		return fmt.Sprintf("You have earned %d renown this week, of the %.0f that you can.", int(*earnedThisWeek(p)), r.Weekly)
	}
}

func showClan(e ext.Shown) {
	if s, belongs := seatOf(e.Player); belongs {
		title := s.rank().withArticle()
		e.Prefix("[" + s.Value().Tag + "]")
		e.Line(ext.Capitalise(title) + " of " + s.Value().Name + ".")
	}
}
