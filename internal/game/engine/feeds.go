package engine

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/game/view/gmcp"
	"cragwood/internal/model/link"
)

// Some changes send nobody any text: a fire two rooms off, a foe's wound closing. To
// find them, ticks take turns over the links that have GMCP. A tick looks at no
// more than sweptPerTick, and a round takes at least sweepTicks.
const (
	sweptPerTick = 32
	sweepTicks   = 2
)

// openFeed follows a change of client. The feed starts afresh if the client has changed what it wants, and is nil for one that takes no GMCP.
func (s *seat) openFeed() {
	c := s.character
	switch client := &c.Player.Client; {
	case !client.GMCP:
		s.feed = nil
	case s.feed == nil || s.subscriptions != client.Subscriptions:
		s.feed, s.subscriptions = new(gmcp.Feed), client.Subscriptions
		c.World.Raise(entity.Subscribed{Who: c})
	}
	c.Touch()
}

// updateGMCP adds to a seat's outbox the GMCP packets that it is due.
func (e *Engine) updateGMCP(s *seat, thorough bool) {
	if s.feed == nil {
		return
	}
	if !s.swept {
		s.swept, e.sweep = true, append(e.sweep, s)
	}
	s.feed.Update(s.character, thorough)
	if thorough && s.character.Player.Client.Transport == link.Web {
		s.menus.Update(s.character, e.verbs)
	}
}

func (e *Engine) sweepFeeds() {
	if e.world.Now%sweepTicks != 0 && len(e.sweep) <= sweptPerTick {
		return
	}
	for range min(len(e.sweep), sweptPerTick) {
		s := e.sweep[0]
		e.sweep, s.swept = e.sweep[1:], false
		if e.seats[s.link] != s {
			continue
		}
		e.updateGMCP(s, true)
		if len(s.character.Player.Outbox.Packets) > 0 {
			s.character.Touch()
		}
	}
}
