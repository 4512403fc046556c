package social

import (
	"slices"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

const (
	societyState = entity.RunState[society]("society")
	companyState = entity.SessionState[company]("company")
)

// society is the groups and the channels' histories.
type society struct {
	// Groups gives each member their group, leader first. All of them are in the game.
	Groups map[entity.ID][]entity.ID `json:"groups,omitempty"`
	// Channels holds the latest of what was said on each, oldest first.
	Channels map[string][]remark `json:"channels,omitempty"`
}

// remark is a line that was said on a channel.
type remark struct {
	Speaker entity.ID `json:"speaker"`
	Name    string    `json:"name"`
	// Hidden is set if the speaker was invisible, and so goes unnamed in the history.
	Hidden bool      `json:"veiled,omitempty"`
	Words  string    `json:"words"`
	At     time.Time `json:"at"`
}

// company is one player's dealings with the others. Those whom it names may have left the game, and need not be in memory.
type company struct {
	Following entity.ID `json:"following,omitempty"`
	// LeaderName is for when Following is not in memory.
	LeaderName string `json:"leader_name,omitempty"`
	// LedBy is who began the move that the player is following, until the player's own step is taken.
	LedBy     entity.ID `json:"led_by,omitempty"`
	InvitedBy entity.ID `json:"invited_by,omitempty"`
	ReplyTo   entity.ID `json:"reply_to,omitempty"`
	// ReplyHidden is set if ReplyTo was invisible when they spoke, and so can be answered while they still are.
	ReplyHidden bool `json:"reply_veiled,omitempty"`
	// Away is the answer to a tell, or "" for a player who is not away.
	Away string `json:"away,omitempty"`
	// Tells is the latest that were sent and received, as they were read.
	Tells []string `json:"tells,omitempty"`
	// ChatLimitAt is when the player's allowance of shouts and channel lines will be full again.
	ChatLimitAt def.Ticks `json:"breath_at,omitempty"`
}

// Forget clears what those in the game hold of a character who is being deleted.
func Forget(gone *entity.Creature) {
	for _, c := range gone.World.Online {
		own := companyState.Peek(c)
		if own == nil {
			continue
		}
		for _, id := range []*entity.ID{&own.Following, &own.InvitedBy, &own.ReplyTo} {
			if *id == gone.ID {
				*id = 0
			}
		}
	}
}

// Unsay takes someone who is being erased out of the histories of the channels and of everyone's tells.
func Unsay(w *entity.World, gone record.Redaction) {
	channels := societyState.Of(w).Channels
	for name, remarks := range channels {
		channels[name] = slices.DeleteFunc(remarks, func(r remark) bool { return gone.Mentions(r.Name + " " + r.Words) })
	}
	for _, c := range w.Online {
		if own := companyState.Peek(c); own != nil {
			own.Tells = slices.DeleteFunc(own.Tells, func(line string) bool { return gone.Mentions(text.Plain(line)) })
		}
	}
}
