package contracts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cragwood/ext"
)

func verb() ext.Verb {
	return ext.Verb{
		Name:     "contracts",
		Synonyms: []string{"contract", "jobs", "bounties"},
		Syntax:   []string{"contracts", "contracts take <number>", "contracts way <number>", "contracts drop <number>", "contracts grades"},
		Help: "List the contracts that you hold and, at the notice board, those on offer. You can hold ${contracts.held}, for as long as you like, " +
			"and each is paid the moment that it is done. `contracts way 1` gives the way to your first, and one that you drop goes back on the board. " +
			"Whoever has a real part in a kill is paid their share of its contract, whether or not they hold it. Better grades come with skill.",
		Topic:  "Quests",
		Yields: true,
		Run:    run,
	}
}

func run(c *ext.Call) error {
	me := c.Player
	grade := promote(me)
	if len(c.Args) == 0 || slices.Equal(c.Args, []string{"list"}) {
		arrive(me)
		return list(me, grade)
	}
	switch numbers := c.Args[1:]; c.Args[0] {
	case "take", "accept":
		return take(c, grade, numbers)
	case "way", "where":
		return withHeld(c, numbers, showWay)
	case "drop", "abandon":
		return withHeld(c, numbers, drop)
	case "grades", "grade":
		me.Page(grades(me, grade))
		return nil
	default:
		return c.Usage()
	}
}

func tooGreen(me ext.Player) error {
	if all := rulesKey.Of(me.Game()).Grades; len(all) > 0 {
		return ext.Refuse("Nobody has work for you yet. The first contracts take a skill of %d with a weapon, and your best is %d.", all[0].Skill, skill(me))
	}
	return ext.Refuse("Nobody has any work to offer.")
}

func list(me ext.Player, grade int) error {
	mine := held(me)
	if grade == 0 && len(mine) == 0 {
		return tooGreen(me)
	}
	var lines []string
	section := func(heading string, contracts []Contract, hint string) {
		lines = append(lines, ext.Heading.Paint(heading))
		for i, c := range contracts {
			lines = append(lines, c.entry(me, strconv.Itoa(i+1)))
		}
		lines = append(lines, "Try "+ext.Command.Paint(hint)+".")
	}
	if len(mine) > 0 {
		section("Your contracts", mine, "contracts way <number>")
	}
	if !me.Room().HasBoard() {
		lines = append(lines, "There is work on the notice board. Try "+ext.Command.Paint("where board")+".")
	} else if offers := stock(me, grade).Offers; len(offers) > 0 {
		section("On offer", offers, "contracts take <number>")
	} else {
		lines = append(lines, "The board has nothing more for you just now.")
	}
	me.Page(strings.Join(lines, "\n"))
	return nil
}

// pick turns the numbers that were typed into places in a list of some length, each once.
func pick(c *ext.Call, words []string, length int) (places []int, err error) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(words, " "), ",", " ")) {
		n, err := strconv.Atoi(strings.Trim(word, "#."))
		switch {
		case err != nil:
			return nil, c.Usage()
		case n < 1 || n > length:
			return nil, ext.Refuse("Give a number from 1 to %d.", length)
		case !slices.Contains(places, n-1):
			places = append(places, n-1)
		}
	}
	if len(places) == 0 {
		return nil, c.Usage()
	}
	return places, nil
}

// take goes by the board as the player last read it, even if an offer has lapsed since.
func take(c *ext.Call, grade int, numbers []string) error {
	me := c.Player
	rules := rulesKey.Of(me.Game())
	switch {
	case grade == 0:
		return tooGreen(me)
	case !me.Room().HasBoard():
		return ext.Refuse("Contracts are taken at the notice board. Try %s.", ext.Command.Paint("where board"))
	case len(Offers.Of(me).Offers) == 0:
		return list(me, grade)
	}
	board := Offers.Of(me)
	places, err := pick(c, numbers, len(board.Offers))
	if err != nil {
		return err
	}
	if slices.ContainsFunc(places, func(i int) bool { return board.Offers[i].isGap() }) {
		return ext.Refuse("That one has been taken. Try %s.", ext.Command.Paint("contracts"))
	}
	if holding := len(Held.Rows(me)); holding+len(places) > rules.Held {
		return ext.Refuse("You can hold %s, and have %d. Finish one, or %s.", ext.Count(rules.Held, "contract"), holding, ext.Command.Paint("contracts drop <number>"))
	}
	for _, i := range places {
		offer := board.Offers[i]
		Held.Add(me, ext.Player{}, offer)
		board.Taken = remember(board.Taken, offer, rules.Fresh)
		me.Tell("You take a contract: %s", offer.goal(me.Game()))
		board.replace(me, grade, i)
	}
	arrive(me)
	publish(me)
	return nil
}

func withHeld(c *ext.Call, numbers []string, do func(ext.Player, row)) error {
	rows := Held.Rows(c.Player)
	if len(rows) == 0 {
		return ext.Refuse("You hold no contract. Try %s at the notice board.", ext.Command.Paint("contracts"))
	}
	if len(rows) == 1 && len(numbers) == 0 {
		numbers = []string{"1"}
	}
	places, err := pick(c, numbers, len(rows))
	for _, i := range places {
		do(c.Player, rows[i])
	}
	return err
}

func showWay(me ext.Player, r row) {
	game, c := me.Game(), r.Value()
	room, placed := game.Room(c.At)
	switch {
	case !placed:
		me.Tell("%s Try %s.", c.goal(game), ext.Command.Paint("where board"))
	case room == me.Room():
		me.Tell("%s You are there.", c.goal(game))
	case me.WayTo(room) == "":
		me.Tell("%s You know no way there from here.", c.goal(game))
	default:
		me.Tell("%s Type %s.", c.goal(game), ext.Command.Paint(me.WayTo(room)))
	}
}

func drop(me ext.Player, r row) {
	c, board := *r.Value(), Offers.Of(me)
	r.Delete()
	c.Offered = me.Game().Now()
	board.putBack(c, rulesKey.Of(me.Game()).Offers)
	me.Tell("You give up a contract, and it goes back on the board: %s", c.goal(me.Game()))
	publish(me)
}

func grades(me ext.Player, grade int) string {
	game := me.Game()
	lines := []string{ext.Heading.Paint("Grades of contract")}
	for i, g := range rulesKey.Of(game).Grades {
		line := fmt.Sprintf("%s, from skill %d: about %s a kill.", g.Name, g.Skill, game.Money(g.Pay))
		if i+1 == grade {
			line = ext.Good.Paint(line + " This is yours.")
		}
		lines = append(lines, "  "+line)
	}
	return strings.Join(append(lines, fmt.Sprintf("Your best skill with a weapon is %d, and you have finished %d.", skill(me), Standing.Of(me).Done)), "\n")
}
