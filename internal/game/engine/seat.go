package engine

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/staff"
	"cragwood/internal/game/view/gmcp"
	"cragwood/internal/game/view/menus"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

// seat joins a connection to the character that it plays. A character has at most one.
type seat struct {
	link      link.ID
	character *entity.Creature
	// display is what the link was last told, if displayed; entry is what it has yet to be told.
	display   link.Display
	displayed bool
	entry     link.Entry
	// pass is what a browser was last given to come back with.
	pass *link.Pass
	// feed is nil without GMCP, and starts afresh when the client's subscriptions rise.
	feed          *gmcp.Feed
	menus         menus.Feed
	subscriptions int
	swept         bool
}

// Seats says who is on which link. It reads nothing that a failed step could have left half done.
func (e *Engine) Seats() []gameio.Rejoin {
	seats := make([]gameio.Rejoin, 0, len(e.seats))
	for _, s := range e.seats {
		seats = append(seats, gameio.Rejoin{Link: s.link, Client: s.character.Player.Client, Character: s.character.CharacterID()})
	}
	slices.SortFunc(seats, func(a, b gameio.Rejoin) int { return cmp.Compare(a.Link, b.Link) })
	return seats
}

func (e *Engine) create(in gameio.Create) {
	w := e.world
	taken, err := w.FindCharacter(in.Name)
	switch barred := staff.Admit(w, in.Name, in.Client.Addr); {
	case errors.Is(err, entity.ErrPending):
	case err != nil:
		e.refuse(in.Link, err.Error())
	case taken != nil:
		e.refuse(in.Link, "Someone has just taken that name.")
	case barred != nil:
		e.refuse(in.Link, barred.Error())
	case strings.EqualFold(in.Name, w.Rules.Currency.One), strings.EqualFold(in.Name, w.Rules.Currency.Many):
		e.refuse(in.Link, "That is the name of the game's money. Choose another.")
	case w.Rules.Classes[in.Class] == nil:
		e.refuse(in.Link, "There is no such class any more.")
	default:
		c := w.NewCharacter(in.Name, in.Class, in.PasswordHash)
		c.Choose(in.Answers)
		gear.Outfit(c)
		e.admit(c, in.Link, in.Client, c.Greeting(text.Backticks(w.Rules.Text.Newcomer)))
	}
}

func (e *Engine) join(in gameio.Join) {
	c, err := e.world.FindCharacter(in.Name)
	if err == nil {
		err = mayJoin(c, in)
	}
	if err == nil {
		err = findInflicters(c)
	}
	if errors.Is(err, entity.ErrPending) {
		return
	}
	if err != nil {
		e.refuse(in.Link, err.Error())
		return
	}
	if in.Replaces == 0 {
		staff.EndOldLogins(c)
	}
	greeting := "Welcome back, " + c.Name + "."
	if c.Room != nil {
		greeting = "You take up where you left off."
	}
	e.admit(c, in.Link, in.Client, greeting)
}

// findInflicters brings in those who put effects on c, since they have the credit for what the effects go on to do.
func findInflicters(c *entity.Creature) error {
	for _, effect := range c.Effects() {
		if _, err := c.World.FindCharacterByID(record.CharacterID(max(effect.By, 0))); err != nil {
			return err
		}
	}
	return nil
}

// mayJoin checks again what the login has checked, since access can end while a password is being hashed.
func mayJoin(c *entity.Creature, in gameio.Join) error {
	if c == nil {
		return entity.Refusal("That character no longer exists.")
	}
	switch p, barred := c.Player, staff.Admit(c.World, in.Name, in.Client.Addr); {
	case p.PasswordHash() != in.PasswordHash:
		return entity.Refusal("The password has just been changed.")
	case in.SSHKey != "" && !slices.Contains(p.Profile().SSHKeys, in.SSHKey):
		return entity.Refusal("That key has just been removed.")
	case barred != nil:
		return barred
	case in.Replaces != 0 && p.Link != 0 && p.Link != in.Replaces:
		return entity.Refuse("%s is being played somewhere else. Log in to take over.", c.Name)
	case in.Replaces != 0 && p.Profile().TicketEpoch != in.TicketEpoch:
		return entity.Refusal("You have been logged out.")
	default:
		return nil
	}
}

// renewPass returns the pass of a browser that does not have it yet, and otherwise nil.
func (s *seat) renewPass() *link.Pass {
	p := s.character.Player
	pass := link.Pass{Link: s.link, Name: s.character.Name, PasswordHash: p.PasswordHash(), TicketEpoch: p.Profile().TicketEpoch}
	if p.Client.Transport != link.Web || p.Outbox.Close || s.pass != nil && *s.pass == pass {
		return nil
	}
	s.pass = new(pass)
	return s.pass
}

func (e *Engine) rejoin(in gameio.Rejoin) {
	c := e.world.Creature(entity.ID(in.Character))
	if c == nil {
		e.result.Outputs = append(e.result.Outputs, link.Output{Link: in.Link, Text: "The game had to go back a moment. Please connect again.\n", Close: true})
		return
	}
	e.attach(c, in.Link, in.Client, e.world.Rules.Lines.Rebuilt)
}

func (e *Engine) refuse(id link.ID, why string) {
	e.result.Outputs = append(e.result.Outputs, link.Output{Link: id, Text: why + "\n", Reply: true, Entry: link.Refused})
}

// admit answers a login.
func (e *Engine) admit(c *entity.Creature, id link.ID, client link.Client, greeting string) {
	standing := &c.Player.EditProfile().Standing
	standing.LastLogin, standing.LastAddr = e.world.Wall, ""
	if client.Addr.IsValid() {
		standing.LastAddr = client.Addr.String()
	}
	if motd := e.world.Rules.Text.MOTD; motd != "" && c.Room == nil {
		greeting += "\n\n" + c.Greeting(text.Backticks(motd))
	}
	e.attach(c, id, client, greeting).entry = link.Admitted
	e.react(entity.LoggedIn{Who: c}) // at once, so that what it brings is read before what the room does
	e.holdOnlookers = e.world.Touched() > crowdSize
}

// attach gives a link a character to play, closing any link that had it.
func (e *Engine) attach(c *entity.Creature, id link.ID, client link.Client, greeting string) *seat {
	if old := e.seats[c.Player.Link]; old != nil {
		farewell := string(c.Player.Outbox.Text) + "You have connected from somewhere else.\n"
		e.result.Outputs = append(e.result.Outputs, link.Output{Link: old.link, Text: farewell, Close: true})
		e.unseat(old)
	}
	s := &seat{link: id, character: c}
	e.seats[id], e.replyTo = s, id
	c.Player.Link, c.Player.Client, c.Player.ActiveAt = id, client, e.world.Now
	c.Player.ActedAt = e.world.Now
	c.Tell(greeting + "\n")
	if c.Room == nil {
		c.Arrive()
		rooms.Announce(c, nil, e.world.Rules.Lines.Enters)
	} else {
		rooms.Scene{Actor: c, Text: "{actor} [have] reconnected.", Onlookers: true}.Play()
		c.Tell(rooms.Describe(c, false))
	}
	s.openFeed()
	return s
}

func (e *Engine) unseat(s *seat) {
	delete(e.seats, s.link)
	delete(e.invisible, s)
	s.character.Player.Link = 0
	s.character.ClearOutbox()
}

// drop takes a link away from its character, who stays in the world for a while, link-dead.
func (e *Engine) drop(s *seat) {
	c, w := s.character, e.world
	e.unseat(s)
	if c.Room == nil {
		return
	}
	c.Player.DroppedAt, c.Player.Queue = w.Now, nil
	w.Schedule(w.Now+w.Rules.World.LinkDead, entity.Timer{Kind: entity.LinkDeadTimer, Creature: c.ID})
	rooms.Narrate(c, "{actor} [have] lost {actor.their} link.")
	e.holdOnlookers = e.world.Touched() > crowdSize
}

// removeLinkDead takes a link-dead character out of the world, once that is no escape.
func removeLinkDead(c *entity.Creature) {
	w := c.World
	if c.Room == nil || c.Player.Link != 0 {
		return
	}
	due := c.Player.DroppedAt + w.Rules.World.LinkDead
	if due <= w.Now && combat.InDanger(c) {
		if len(combat.Assailants(c)) == 0 {
			combat.Stop(c)
		}
		due = w.Now + def.Second
	}
	if due > w.Now {
		w.Schedule(due, entity.Timer{Kind: entity.LinkDeadTimer, Creature: c.ID})
		return
	}
	rooms.Narrate(c, w.Rules.Lines.Fades)
	c.Depart()
}
