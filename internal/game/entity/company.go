package entity

import (
	"iter"
	"maps"
	"time"

	"cragwood/internal/model/def"
)

// Society is the groups and the channels' histories. It is part of Fleeting.
type Society struct {
	// Groups gives each member their group, leader first.
	Groups map[ID][]ID `json:"groups,omitempty"`
	// Channels holds the latest of what was said on each, oldest first.
	Channels map[string][]Remark `json:"channels,omitempty"`
}

// Remark is a line that was said on a channel.
type Remark struct {
	Speaker ID     `json:"speaker"`
	Name    string `json:"name"`
	// Hidden is set if the speaker was invisible, and so goes unnamed in the history.
	Hidden bool      `json:"veiled,omitempty"`
	Words  string    `json:"words"`
	At     time.Time `json:"at"`
}

// Company is one player's dealings with the others. It is part of Session.
type Company struct {
	Following ID `json:"following,omitempty"`
	// LedBy is who began the move that the player is following, until the player's own step is taken.
	LedBy     ID `json:"led_by,omitempty"`
	InvitedBy ID `json:"invited_by,omitempty"`
	ReplyTo   ID `json:"reply_to,omitempty"`
	// ReplyHidden is set if ReplyTo was invisible when they spoke, and so can be answered while they still are.
	ReplyHidden bool `json:"reply_veiled,omitempty"`
	// Away is what those who send a tell are answered, or "" for a player who is not away.
	Away string `json:"away,omitempty"`
	// Tells is the latest that were sent and received, as they were read.
	Tells []string `json:"tells,omitempty"`
	// ChatLimitAt is when the player will have all their breath back for talking to many.
	ChatLimitAt def.Ticks `json:"breath_at,omitempty"`
}

// Everyone yields every character, in no order. Whatever is made of them must not depend on it.
func (w *World) Everyone() iter.Seq[*Creature] { return maps.Values(w.characters) }
