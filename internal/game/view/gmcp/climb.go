package gmcp

import (
	"cragwood/climbing"
	"cragwood/internal/game/entity"
)

// ascent is a character's part in a climb.
type ascent struct {
	Route string `json:"route,omitempty"`
	// Spending is set where guild points do not come back.
	Spending bool   `json:"spending,omitempty"`
	Belayer  string `json:"belayer,omitempty"`
	Belaying string `json:"belaying,omitempty"`
}

// offerAscent sends nothing until there has been a climb to tell of.
func (f *Feed) offerAscent(c *entity.Creature) {
	body := ascent{Spending: !climbing.Rests(c)}
	if foot := climbing.Underway(c); foot != nil {
		body.Route = climbing.RouteName(foot)
	}
	if partner := climbing.Belayer(c); partner != nil {
		body.Belayer = partner.Name
	}
	if partner := climbing.Belayed(c); partner != nil {
		body.Belaying = partner.Name
	}
	if f.ascent.sent || body != (ascent{}) {
		f.ascent.offer(c, "Char.Climb", body)
	}
}
