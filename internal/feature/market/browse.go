package market

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/ext"
)

const pageSize = 20

// browse lists the newest lots first, or of those that words find, the cheapest.
func browse(c *ext.Call, words []string) error {
	game, page := c.Player.Game(), 1
	if n := len(words); n >= 2 && words[n-2] == "page" {
		var ok bool
		if page, ok = number(words[n-1]); !ok {
			return c.Usage()
		}
		words = words[:n-2]
	}
	words = slices.Compact(slices.Sorted(slices.Values(words)))
	lots := slices.DeleteFunc(allLots(game), func(l lot) bool { return !l.onSale(game) || !l.matches(game, words) })
	heading, again := "For sale, newest first", "market"
	if len(words) == 0 {
		slices.Reverse(lots)
	} else {
		heading, again = "For sale, cheapest first", "market find "+strings.Join(words, " ")
		slices.SortStableFunc(lots, func(a, b lot) int { return cmp.Compare(a.Price, b.Price) })
	}
	pages := (len(lots) + pageSize - 1) / pageSize
	switch {
	case pages == 0 && len(words) > 0:
		return ext.Refuse("Nothing like that is for sale. %s lists what is.", command("market"))
	case pages == 0:
		return ext.Refuse("Nothing is for sale just now. To be the first, type %s at a bank.", command("market sell <item> for <price>"))
	case page > pages:
		return ext.Refuse("That list has %s.", ext.Count(pages, "page"))
	case pages > 1:
		heading += fmt.Sprintf(", page %d of %d", page, pages)
	}
	lines := []string{ext.Heading.Paint(heading) + ":"}
	for _, l := range lots[(page-1)*pageSize : min(page*pageSize, len(lots))] {
		lines = append(lines, fmt.Sprintf("%4d. %s, from %s", l.Number, l.offer(game), ext.Name.Paint(l.items[0].OwnerName)))
	}
	hint := "Try " + command("market look <lot>") + " or " + command("market buy <lot>") + "."
	if page < pages {
		hint += " For more, type " + command(fmt.Sprint(again, " page ", page+1)) + "."
	}
	c.Player.Page(strings.Join(append(lines, hint), "\n"))
	return nil
}

func (l lot) matches(game ext.Game, words []string) bool {
	if len(words) == 0 {
		return true
	}
	it := l.sample()
	known := strings.ToLower(strings.Join(append(it.Powers(), it.Name(), game.Kind(it.ID()).Slot, l.items[0].OwnerName), " "))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(known, word) })
}

func look(c *ext.Call, args []string) error {
	me, game := c.Player, c.Player.Game()
	l, err := findLot(c, args, func(l lot) bool { return l.onSale(game) || l.seller() == me.ID() })
	if err != nil {
		return err
	}
	sale := fmt.Sprintf("Lot %d: %s, from %s, %s.", l.Number, l.offer(game), ext.Name.Paint(l.items[0].OwnerName), l.status(game))
	if value := game.Kind(l.sample().ID()).Value; value > 0 {
		sale += " Traders value one at " + game.Money(value) + "."
	}
	me.Page(l.sample().Examine(me) + "\n" + sale)
	return nil
}

func (l lot) status(game ext.Game) string {
	if !l.onSale(game) {
		return "not on sale"
	}
	return "on sale for " + span(l.Until.Sub(game.Now())) + " more"
}

func listOwn(c *ext.Call) error {
	me, game := c.Player, c.Player.Game()
	own, terms := lotsOf(me), rules.Of(game)
	lines := []string{fmt.Sprintf("You have %s, and can have %d. Each is on sale for %s, and the market keeps %d%% of what it sells for.",
		ext.Count(len(own), "lot"), terms.Lots, span(terms.Lasts), terms.Fee)}
	for _, l := range own {
		lines = append(lines, fmt.Sprintf("%4d. %s, %s", l.Number, l.offer(game), l.status(game)))
	}
	me.Page(strings.Join(lines, "\n"))
	return nil
}

// advertise shows the latest lot to whoever comes to a counter.
func advertise(e ext.Entered) {
	game := e.Player.Game()
	if !trades(game, e.Room) || e.Player.Room() != e.Room {
		return
	}
	items := stock.Items(game)
	if len(items) == 0 {
		return
	}
	if latest := gather(items[len(items)-1:])[0]; latest.onSale(game) && latest.seller() != e.Player.ID() {
		e.Player.Tell("The latest on the market's slate is %s, for %s. Try %s.", latest.sample().Name(), game.Money(latest.Price), command("market"))
	}
}
