package clans

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"cragwood/ext"
)

const linesLogged = 50

// dealings is a line of the log: all that one member has moved in a day. So nobody can push a withdrawal out of the log with small deposits.
type dealings struct {
	In  int `json:"in,omitempty"`
	Out int `json:"out,omitempty"`
}

func day(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// sum reads a number of coins, or "all" of some.
func sum(word string, all int) (int, error) {
	if word == "all" {
		return all, nil
	}
	coin, err := strconv.ParseInt(strings.ReplaceAll(word, ",", ""), 10, 32)
	if err != nil || coin < 0 {
		return 0, ext.Refuse("Name a sum in figures, such as 500, or all.")
	}
	return int(coin), nil
}

func deposit(c *ext.Call, s seat) error {
	me := c.Player
	if err := me.MayBank(); err != nil {
		return err
	}
	coin, err := sum(c.Args[1], me.Coin())
	if err != nil {
		return err
	}
	if err := s.bank().Deposit(me, coin, "paid in to "+s.label()); err != nil {
		return err
	}
	s.today(me).In += coin
	me.Tell("You pay in %s. The clan has %d.", s.game.Money(coin), s.bank().Coin(s.game))
	return nil
}

func withdraw(c *ext.Call, s seat) error {
	me := c.Player
	if err := me.MayBank(); err != nil {
		return err
	}
	held, allowed := s.bank().Coin(s.game), s.allowance()
	coin, err := sum(c.Args[1], allowed)
	switch {
	case err != nil:
		return err
	case coin > held || held == 0:
		return ext.Refuse("The clan has %s.", s.game.Money(held))
	case s.rank() != leader && s.Value().Limits[s.rank()] == 0:
		return ext.Refuse("%ss cannot withdraw until the leader sets them a %s.", s.rank(), ext.Command.Paint("clan limit"))
	case coin > allowed || allowed == 0:
		return ext.Refuse("%ss can withdraw %s a day between them, and %d of that is left.", s.rank(), s.game.Money(s.Value().Limits[s.rank()]), allowed)
	}
	if err := s.bank().Withdraw(me, coin, "withdrew from "+s.label()); err != nil {
		return err
	}
	if s.rank() != leader {
		s.drawn()[s.rank()] += coin
	}
	s.today(me).Out += coin
	me.Tell("You withdraw %s. The clan has %d.", s.game.Money(coin), held-coin)
	return nil
}

// allowance is the most that the member could withdraw now. A rank shares its limit, or an officer could multiply it by inviting second characters.
func (s seat) allowance() int {
	held := s.bank().Coin(s.game)
	if s.rank() == leader {
		return held
	}
	return max(0, min(held, s.Value().Limits[s.rank()]-s.drawn()[s.rank()]))
}

// drawn is what each rank has withdrawn today.
func (k clan) drawn() *[leader]int {
	e := k.Value()
	if today := day(k.game.Now()); e.Day != today {
		e.Day, e.Drawn = today, [leader]int{}
	}
	return &e.Drawn
}

// today is p's line in the log.
func (k clan) today(p ext.Player) *dealings {
	rows := k.log().Rows(k.game)
	if i := slices.IndexFunc(rows, func(r ext.Row[dealings]) bool { return r.Author == p.ID() && day(r.Written) == day(k.game.Now()) }); i >= 0 {
		return rows[i].Value()
	}
	if len(rows) >= linesLogged {
		rows[0].Delete()
	}
	k.log().Add(k.game, p, dealings{})
	rows = k.log().Rows(k.game)
	return rows[len(rows)-1].Value()
}

func setLimit(c *ext.Call, s seat) error {
	r := rank(slices.Index(rankNames()[:leader], strings.TrimSuffix(c.Args[1], "s")))
	coin, err := sum(c.Args[2], -1)
	if r < recruit || err != nil || coin < 0 {
		return usage("limit")
	}
	s.Value().Limits[r] = coin
	c.Player.Tell("%ss can now withdraw %s a day between them.", r, s.game.Money(coin))
	return nil
}

func (k clan) bankLine() string {
	limits := k.Value().Limits
	return fmt.Sprintf("%s: %s. In a day, officers can withdraw %d, members %d and recruits %d.",
		ext.Heading.Paint("Bank"), k.game.Money(k.bank().Coin(k.game)), limits[officer], limits[member], limits[recruit])
}

func showLog(c *ext.Call, s seat) error {
	c.Player.Page(s.statement())
	return nil
}

// statement is the balance and then the log, latest first.
func (k clan) statement() string {
	lines := []string{k.bankLine()}
	for _, r := range slices.Backward(k.log().Rows(k.game)) {
		var moves []string
		if in := r.Value().In; in > 0 {
			moves = append(moves, "paid in "+strconv.Itoa(in))
		}
		if out := r.Value().Out; out > 0 {
			moves = append(moves, "withdrew "+strconv.Itoa(out))
		}
		lines = append(lines, fmt.Sprintf("  %s: %s %s.", r.Written.UTC().Format("2 Jan"), ext.Name.Paint(r.From), strings.Join(moves, " and ")))
	}
	return strings.Join(lines, "\n")
}
