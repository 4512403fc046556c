// Package market sells players' goods for a fee, whether or not they are in the game.
package market

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"cragwood/ext"
)

const (
	rules = ext.RuleKey[terms]("market")
	// counters are where the market trades, besides the banks.
	counters = ext.AreaKey[[]ext.RoomID]("market_rooms")
)

type terms struct {
	Fee     int           `yaml:"fee" default:"5" min:"0" max:"100" doc:"The percent of each price that the market keeps, rounded up."`
	Lasts   time.Duration `yaml:"lasts" default:"336h" min:"1" doc:"How long a lot is on sale, in real time."`
	Lots    int           `yaml:"lots" default:"10" min:"1" max:"100" doc:"How many lots one character can have."`
	LotSize int           `yaml:"lot_size" default:"10" min:"1" max:"50" doc:"How many like items a lot can hold."`
	Size    int           `yaml:"size" default:"300" min:"1" max:"2000" doc:"How many lots there can be in all."`
	Dearest int           `yaml:"dearest" default:"1000000" min:"1" max:"10000000" doc:"The highest price."`
}

// Extension is the feature.
func Extension() ext.Extension {
	return ext.Extension{
		Name: "market", Needs: rules, Keys: []ext.Key{rules, counters},
		Verbs: []ext.Verb{marketVerb(), delistVerb()},
		Hooks: []ext.Hook{ext.On(welcome), ext.On(advertise)},
	}
}

func marketVerb() ext.Verb {
	return ext.Verb{
		Name: "market",
		Syntax: []string{
			"market [page <number>]", "market find <words> [page <number>]", "market look <lot>", "market buy <lot> [number]",
			"market sell <item> for <number>", "market mine", "market withdraw <lot>",
		},
		Help: "Buy what other players have put up for sale, or sell to them while you are away. You can look from anywhere, and trade at a bank or a market place. " +
			"`market find` searches by name, slot, power or seller, cheapest first. `market sell 5 ore for 20` makes one lot of five, at 20 each. " +
			"A sale is paid into your bank account, less a fee. Listing is free, and what does not sell in time goes to your locker.",
		Topic:  "Company",
		Yields: true,
		Run:    runMarket,
	}
}

func runMarket(c *ext.Call) error {
	if len(c.Args) == 0 {
		return browse(c, nil)
	}
	action, rest := c.Args[0], c.Args[1:]
	if len(rest) > 1 && rest[0] == "lot" && action != "sell" {
		rest = rest[1:]
	}
	switch action {
	case "help":
		return c.Instead("help", "market")
	case "find", "search", "list":
		return browse(c, rest)
	case "look", "examine", "lot":
		return look(c, rest)
	case "buy":
		return buy(c, rest)
	case "sell":
		return sell(c, rest)
	case "mine":
		return listOwn(c)
	case "withdraw", "remove", "cancel":
		return withdraw(c, rest)
	}
	if _, isNumber := number(c.Args[0]); isNumber {
		return look(c, c.Args)
	}
	return browse(c, c.Args)
}

// number reads one above 0, as lists and players write it: "12.", "#12", "1,200".
func number(word string) (int, bool) {
	n, err := strconv.Atoi(strings.ReplaceAll(strings.Trim(word, "#."), ",", ""))
	return n, err == nil && n > 0
}

func command(line string) string { return ext.Command.Paint(line) }

func trades(game ext.Game, room ext.Room) bool {
	for _, rooms := range counters.All(game) {
		if slices.Contains(rooms, room.ID()) {
			return true
		}
	}
	return room.HasBank()
}

func atCounter(me ext.Player) error {
	if trades(me.Game(), me.Room()) {
		return nil
	}
	return ext.Refuse("You can look at the market from anywhere, but must be at a bank or a market place to trade. Try %s.", command("where bank"))
}
