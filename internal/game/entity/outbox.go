package entity

import (
	"fmt"

	"cragwood/internal/base/automap"
	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
)

// Outbox gathers what a player is to be sent. The engine empties it.
type Outbox struct {
	Text    []byte
	Packets []link.Packet
	// Long marks the text as worth paging.
	Long bool
	// Own is set once a command of the player's has run.
	Own bool
	// Close ends the link after the text.
	Close bool
	// Unpaid is what commands have cost beyond those that were typed. See link.Output.
	Unpaid int
	// Held is set while the engine keeps the text for the next tick.
	Held bool

	share  share
	mapper automap.Queue
}

// Connected reports whether anything told to c would be read, so that callers can skip the wording.
func (c *Creature) Connected() bool { return c != nil && c.Player != nil && c.Player.Link != 0 }

// fullOutbox bounds the text of one step. It is past the unread output for which a link is dropped, so nobody reads less for it.
const fullOutbox = 2 << 20

// Tell sends c one or more lines. It does nothing for a creature that is not listening.
func (c *Creature) Tell(lines string) {
	c.Touch()
	if c.Connected() && len(c.Player.Outbox.Text) < fullOutbox {
		if len(c.World.Rules.TurnOff) > 0 && lines != "" {
			if lines = c.WithoutDeadHints(lines); lines == "" {
				return
			}
		}
		out := &c.Player.Outbox
		if c.Player.Client.TextMapper {
			lines = out.mapper.Pass(lines)
		}
		if out.Text == nil {
			out.Text = takeSpare(&c.World.spareText)
		}
		out.Text = append(append(out.Text, lines...), '\n')
		c.countSent(len(lines) + 1)
	}
}

// TellUnmetered is Tell for text that c has asked for, and that must not count against whoever causes it.
func (c *Creature) TellUnmetered(lines string) {
	meter, share := c.World.meter, c.Player.Outbox.share
	c.Tell(lines)
	c.World.meter, c.Player.Outbox.share = meter, share
}

// SendPacket sends c a GMCP message.
func (c *Creature) SendPacket(packet link.Packet) {
	c.Player.Outbox.Packets = append(c.Player.Outbox.Packets, packet)
	c.countSent(len(packet.Name) + len(packet.Body))
}

// Tellf formats a line for Tell, and starts it with a capital.
func (c *Creature) Tellf(format string, args ...any) {
	if c.Connected() {
		c.Tell(text.Capitalise(fmt.Sprintf(format, args...)))
	} else {
		c.Touch()
	}
}

// Page is Tell for text that may fill a screen.
func (c *Creature) Page(lines string) {
	c.Tell(lines)
	if c.Connected() {
		c.Player.Outbox.Long = true
	}
}

// ScreenReader reports whether c's player is listening to the game, not looking at it.
func (c *Creature) ScreenReader() bool {
	return c.Player != nil && c.Player.profile.Settings.Display.ScreenReader.Or(c.Player.Client.ScreenReader)
}

// WatchesRolls reports whether c wants the arithmetic of checks.
func (c *Creature) WatchesRolls() bool {
	return c.Connected() && c.Player.profile.Settings.Rolls && !c.World.Rules.Off("rolls")
}

// ClearOutbox empties a character's outbox. Its buffer goes to whoever is told something next, so the idle hold none.
func (c *Creature) ClearOutbox() {
	const longest, most = 8 << 10, 2048
	w, buffer := c.World, c.Player.Outbox.Text
	if buffer != nil && cap(buffer) <= longest && len(w.spareText) < most {
		w.spareText = append(w.spareText, buffer[:0])
	}
	c.Player.Outbox = Outbox{}
}
