package clans

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/ext"
)

// invitations holds the ids of the clans that have invited its owner, with the inviter as author. Past mostInvitations, the oldest goes.
const (
	invitations     = ext.Table[int64]("clans.invitations")
	mostInvitations = 5
)

func found(c *ext.Call) error {
	me, game := c.Player, c.Player.Game()
	r, tag, name := rules.Of(game), c.Args[1], after(c.Text, 2)
	if c.Args[len(c.Args)-1] == "confirm" {
		name = name[:max(0, strings.LastIndex(name, " "))]
	}
	if err := me.MaySpeak(); err != nil {
		return err
	}
	if err := checkNames(game, 0, name, tag); err != nil {
		return err
	}
	if len(register.Rows(game)) >= r.Most {
		return ext.Refuse("The books have room for only %s, and are full.", ext.Count(r.Most, "clan"))
	}
	tag = strings.ToUpper(tag)
	if err := confirmed(c, "clan", fmt.Sprintf("To found [%s] %s costs %s, which you will not see again.", tag, name, game.Money(r.Fee))); err != nil {
		return err
	}
	if err := me.Pay(-r.Fee, "founded ["+tag+"] "+name); err != nil {
		return err
	}
	register.Add(game, ext.Player{}, entry{Name: name, Tag: tag})
	clans := all(game)
	clans[len(clans)-1].enrol(me, leader)
	me.Tell("%s Now try %s.", ext.Good.Paint(name+" is written in the books, with you as its leader."), ext.Command.Paint("clan invite <player>"))
	return nil
}

func (k clan) enrol(p ext.Player, r rank) {
	k.roster().Add(k.game, p, standing{Rank: r})
	cards.Of(p).Clan = k.ID
	empty(p, invitations)
	p.Did("clan")
}

func (k clan) checkRoom() error {
	if most := rules.Of(k.game).Members; len(k.members()) >= most {
		return ext.Refuse("%s is full: a clan can have %s.", k.Value().Name, ext.Count(most, "member"))
	}
	return nil
}

// invitedTo lists the clans that p could join. An invitation stands for as long as its author could make it.
func invitedTo(p ext.Player) (clans []clan) {
	for _, row := range invitations.Rows(p) {
		if k, exists := byID(p.Game(), *row.Value()); exists && !p.Ignores(row.Author) {
			if by, belongs := k.member(row.Author); belongs && by.Value().Rank >= officer {
				clans = append(clans, k)
			}
		}
	}
	return clans
}

func (k clan) hasInvited(p ext.Player) bool {
	return slices.ContainsFunc(invitedTo(p), func(other clan) bool { return other.ID == k.ID })
}

func (k clan) uninvite(p ext.Player) {
	for _, row := range invitations.Rows(p) {
		if *row.Value() == k.ID {
			row.Delete()
		}
	}
}

func (k clan) invitation() string {
	return fmt.Sprintf("You are invited to join %s. To accept, type %s.", k.label(), ext.Command.Paint("clan join "+k.Value().Tag))
}

func invite(c *ext.Call, s seat) error {
	me := c.Player
	other, err := c.Named(c.Args[1])
	if err != nil {
		return err
	}
	theirs, belongs := seatOf(other)
	switch muted, full := me.MaySpeak(), s.checkRoom(); {
	case muted != nil:
		return muted
	case belongs:
		return ext.Refuse("%s belongs to %s.", other.Name(), theirs.Value().Name)
	case full != nil:
		return full
	case other.Ignores(me.ID()):
		return ext.Refuse("%s takes no invitations from you.", other.Name())
	case s.hasInvited(other):
		return ext.Refuse("%s has been invited already.", other.Name())
	}
	s.uninvite(other)
	if waiting := invitations.Rows(other); len(waiting) >= mostInvitations {
		waiting[0].Delete()
	}
	invitations.Add(other, me, s.ID)
	me.Tell("You invite %s to join %s.", other.Name(), s.Value().Name)
	other.Tell("%s", s.invitation())
	return nil
}

func remind(e ext.Arrived) {
	for _, k := range invitedTo(e.Player) {
		e.Player.Tell("%s", k.invitation())
	}
}

// prospects is what `clan` shows a player who is in none.
func prospects(p ext.Player) string {
	lines := []string{fmt.Sprintf("You are in no clan. Type %s for a list; any of their officers can invite you. To found one for %s, type %s.",
		ext.Command.Paint("clans"), p.Game().Money(rules.Of(p.Game()).Fee), ext.Command.Paint("clan found <tag> <name>"))}
	for _, k := range invitedTo(p) {
		lines = append(lines, k.invitation()+" To refuse, type "+ext.Command.Paint("clan decline")+".")
	}
	return strings.Join(lines, "\n")
}

func join(c *ext.Call) error {
	me := c.Player
	k, err := named(me.Game(), after(c.Text, 1))
	if err != nil {
		return err
	}
	if !k.hasInvited(me) {
		return ext.Refuse("You have no invitation to %s. Ask one of its officers, whom %s lists.", k.Value().Name, ext.Command.Paint("clans "+k.Value().Tag))
	}
	if err := k.checkRoom(); err != nil {
		return err
	}
	k.tell(me, "%s has joined.", me.Name())
	k.enrol(me, recruit)
	me.Tell("%s Talk to them with %s.", ext.Good.Paint("You are now a recruit of "+k.Value().Name+"."), ext.Command.Paint("ctell <words>"))
	return nil
}

func leave(c *ext.Call, s seat) error {
	me, name, members := c.Player, s.Value().Name, s.bySeniority()
	warning := "You would need a new invitation to come back."
	if len(members) == 1 {
		warning = "You are the last, so " + name + " would end."
	} else if s.rank() == leader {
		warning = members[1].From + " would lead " + name + " in your place."
	}
	if err := confirmed(c, "clan", warning); err != nil {
		return err
	}
	if len(members) > 1 {
		s.own.Delete()
		me.Tell("You leave %s.", name)
		s.tell(me, "%s has left.", me.Name())
		s.tidy()
		return nil
	}
	me.Tell("%s is struck from the books.", name)
	if coin := s.end(me); coin > 0 {
		me.Tell("The bank puts its %s in your own account.", me.Game().Money(coin))
	}
	return nil
}

func (k clan) memberNamed(name string) (memberRow, error) {
	m, found := k.memberWhere(func(m memberRow) bool { return strings.EqualFold(m.From, name) })
	if !found {
		return m, ext.Refuse("%s has no member of that name.", k.Value().Name)
	}
	return m, nil
}

func dismiss(c *ext.Call, s seat) error {
	m, notMember := s.memberNamed(c.Args[1])
	if notMember != nil {
		other, err := c.Named(c.Args[1])
		if err != nil {
			return err
		}
		if !s.hasInvited(other) {
			return notMember
		}
		s.uninvite(other)
		c.Player.Tell("You take back %s's invitation.", other.Name())
		return nil
	}
	if m.Value().Rank >= s.rank() {
		return ext.Refuse("You can dismiss only those below you.")
	}
	s.tell(ext.Player{}, "%s has been dismissed.", m.From)
	m.Delete()
	return nil
}

func giveRank(c *ext.Call, s seat) error {
	m, err := s.memberNamed(c.Args[1])
	to := rank(slices.Index(rankNames(), c.Args[2]))
	switch {
	case err != nil:
		return err
	case to < recruit:
		return usage("rank")
	case m.ID == s.own.ID:
		return ext.Refuse("To step down, make someone else the leader.")
	case to == leader:
		if err := confirmed(c, "clan", m.From+" would have the clan and its bank, and you would be an officer."); err != nil {
			return err
		}
	}
	s.setRank(m, to)
	return nil
}

// setRank makes an officer of the leader, if there is to be a new one.
func (k clan) setRank(m memberRow, to rank) {
	if head := k.bySeniority()[0].Value(); to == leader && head.Rank == leader {
		head.Rank = officer
	}
	m.Value().Rank = to
	k.tell(ext.Player{}, "%s is now %s.", m.From, to.withArticle())
}
