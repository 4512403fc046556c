package engine

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/staff"
	"cragwood/internal/game/view/prompt"
	"cragwood/internal/model/link"
)

// crowdSize is how many characters a command can touch before its onlookers wait
// for the next tick. Then a thousand people in a room get one write each per
// tick, not one for every line.
const crowdSize = 16

// send turns what a step left in a character's outbox into an Output.
func (e *Engine) send(c *entity.Creature) {
	box, reply := &c.Player.Outbox, c.Player.Link == e.replyTo
	if e.holdOnlookers && !reply && !box.Close {
		if !box.Held {
			box.Held, e.held = true, append(e.held, c)
		}
		return
	}
	s := e.seats[c.Player.Link]
	if s == nil || s.link == e.unfinished && !box.Close {
		box.Held = false
		if s != nil && s.feed != nil {
			s.feed.UpdateRoom(c)
		}
		return
	}
	e.updateGMCP(s, reply)
	delete(e.invisible, s)
	if c.Player.Wizinvis() {
		e.invisible[s] = true
	}
	staff.RelayOutbox(c)
	c.Player.Seen.Keep(box.Text, reply || box.Own)
	if c.ScreenReader() {
		box.Text = text.Unpad(box.Text)
	}
	out := link.Output{
		Link: s.link, Text: string(box.Text), Packets: box.Packets,
		Reply: reply, Unpaid: box.Unpaid, Long: box.Long, Entry: s.entry, Pass: s.renewPass(), Close: box.Close,
	}
	if display := c.Player.Settings().Display; !s.displayed || s.display != display {
		s.display, s.displayed, out.Display = display, true, new(display)
	}
	// A page redraws its prompt in place, so there it keeps up with the gauges.
	redrawn := len(out.Packets) > 0 && c.Player.Client.Transport == link.Web
	if !out.Close && (reply || out.Text != "" || redrawn) {
		out.Prompt = prompt.Prompt(c)
	}
	s.entry = 0
	c.ClearOutbox()
	if reply || out.Text != "" || out.Unpaid > 0 || out.Close || len(out.Packets) > 0 || out.Display != nil || out.Pass != nil {
		e.result.Outputs = append(e.result.Outputs, out)
	}
	if out.Close {
		e.drop(s)
	}
}

// releaseHeld lets the text that onlookers have gathered leave with this step.
func (e *Engine) releaseHeld() {
	for _, c := range e.held {
		c.Touch()
	}
	clear(e.held)
	e.held = e.held[:0]
}
