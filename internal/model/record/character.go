package record

import (
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
)

// CharacterID identifies a character, even through renames. It is never reused.
type CharacterID int64

// Character is who someone is and what they have earned. Names are unique in any letter case.
type Character struct {
	ID           CharacterID
	Name         string
	Class        def.ClassID
	Role         def.Role
	PasswordHash string
	Created      time.Time
	Coin, Bank   int
	Skills       [def.SkillCount]float64
	// AddedSkills has the levels of skills that the rules add, or once added.
	AddedSkills map[def.SkillID]float64
	Tally       Tally
}

// Tally is running totals, most of which the leaderboards rank. It is stored as JSON.
type Tally struct {
	Kills   int     `json:"kills,omitempty"`
	Duels   int     `json:"duels,omitempty"`
	Deaths  int     `json:"deaths,omitempty"`
	Climbed float64 `json:"climbed,omitempty"`
	// SmallIn and SmallOut add up the coin that has moved in sums too small for the ledger.
	SmallIn  int `json:"small_in,omitempty"`
	SmallOut int `json:"small_out,omitempty"`
}

// Profile is the part of a character that seldom changes. It is stored as JSON, but for its aliases, which an Alias writes.
type Profile struct {
	ID       CharacterID                   `json:"-"`
	Settings Settings                      `json:"settings"`
	Aliases  map[string]string             `json:"aliases,omitempty"`
	Ignored  []CharacterID                 `json:"ignored,omitempty"`
	Quests   map[def.QuestID]QuestProgress `json:"quests,omitempty"`
	// Techniques are those learnt, and Readied those in use. They are kept when a technique leaves the rules.
	Techniques []def.TechniqueID `json:"techniques,omitempty"`
	Readied    []def.TechniqueID `json:"readied,omitempty"`
	// Pets is the kind of each.
	Pets  []def.NPCID `json:"pets,omitempty"`
	Flags Flags       `json:"flags,omitempty"`
	Waits []Wait      `json:"waits,omitempty"`
	// Retests is the areas in which a builder has changed their own progress. Prepaid is the finished quests that an admin has reopened.
	Retests []def.AreaID  `json:"retests,omitempty"`
	Prepaid []def.QuestID `json:"prepaid,omitempty"`
	// StatOverrides holds the stats that a wizard has set, in place of the class's.
	StatOverrides def.Stats `json:"innate,omitempty"`
	// Answers are to the rules' questions. They are kept when a question or a choice goes.
	Answers def.Answers `json:"answers,omitempty"`
	// Routes is by the room at the foot of each.
	Routes map[def.RoomID]RouteLog `json:"routes,omitempty"`
	Ascent Ascent                  `json:"ascent,omitzero"`
	// SSHKeys are lines in the form of authorized_keys.
	SSHKeys []string `json:"ssh_keys,omitempty"`
	// TicketEpoch is signed into each browser ticket, so raising it voids them all.
	TicketEpoch int      `json:"ticket_epoch,omitempty"`
	Standing    Standing `json:"standing"`
}

// Alias is one of a profile's aliases. An empty Body removes it.
type Alias struct {
	Character  CharacterID
	Name, Body string
}

// VoidTickets stops every browser that has played the character from coming back by itself.
func (p *Profile) VoidTickets() { p.TicketEpoch++ }

// ChangePassword is what any change of password does to a character's rows, with the game running or
// stopped. Whoever knew the old password may have added a key or kept a ticket, so those go with it.
func ChangePassword(c *Character, p *Profile, hash string) {
	c.PasswordHash, p.SSHKeys = hash, nil
	p.VoidTickets()
}

// Settings are a player's own choices. The zero value is the default of each.
type Settings struct {
	Display     link.Display `json:"display"`
	Brief       bool         `json:"brief,omitempty"`
	BriefCombat bool         `json:"brief_combat,omitempty"`
	Rolls       bool         `json:"rolls,omitempty"`
	Autoloot    bool         `json:"autoloot,omitempty"`
	Wimpy       int          `json:"wimpy,omitempty"`
	Prompt      string       `json:"prompt,omitempty"`
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	// ChannelsOff lists the channels that the player has left.
	ChannelsOff []string `json:"channels_off,omitempty"`
}

// Standing is what the staff know and have decided about a character.
type Standing struct {
	Areas     []def.AreaID `json:"areas,omitempty"`
	Muted     bool         `json:"muted,omitempty"`
	Frozen    bool         `json:"frozen,omitempty"`
	Wizinvis  bool         `json:"unseen,omitempty"`
	LastLogin time.Time    `json:"last_login,omitzero"`
	LastAddr  string       `json:"last_addr,omitempty"`
	// MuteRank and FreezeRank are the roles that imposed each. No lower one can lift it.
	MuteRank   def.Role `json:"mute_rank,omitempty"`
	FreezeRank def.Role `json:"freeze_rank,omitempty"`
	// MutedUntil is zero for a mute that lasts until it is lifted.
	MutedUntil time.Time `json:"muted_until,omitzero"`
}

// MutedAt reports whether a mute is in force. One that has run out stays in the rows of an absent character.
func (s Standing) MutedAt(now time.Time) bool {
	return s.Muted && (s.MutedUntil.IsZero() || now.Before(s.MutedUntil))
}

// Limit clears the staff privileges that role does not have.
func (s *Standing) Limit(role def.Role) {
	if role < def.Moderator {
		s.Wizinvis = false
	}
	if role < def.Builder {
		s.Areas = nil
	}
}

// QuestProgress is how far a character has come in a quest.
type QuestProgress struct {
	Step  int  `json:"step"`
	Count int  `json:"count,omitempty"`
	Done  bool `json:"done,omitempty"`
	// Before counts the times that it was finished before this one, and DoneAt is when this one was.
	Before int       `json:"before,omitempty"`
	DoneAt def.Ticks `json:"done_at,omitempty"`
}

// Finished counts the times that the quest has been finished.
func (p QuestProgress) Finished() int {
	if p.Done {
		return p.Before + 1
	}
	return p.Before
}

// Vitals is where a character is and how they are.
type Vitals struct {
	ID              CharacterID
	Room            def.RoomID
	Health, Sap, GP int
	// Held is the slot whose item is in hand, or "" for empty hands.
	Held    def.Slot
	Arrow   def.ArrowID
	Effects []Effect
}

// Effect is a timed effect with the time that it has left. It is stored as JSON.
type Effect struct {
	ID   def.EffectID `json:"id"`
	Left def.Ticks    `json:"left"`
	By   CharacterID  `json:"by,omitempty"`
}

// DeleteCharacter removes a character's row, profile, vitals and the rows that they own.
// The game removes their items itself, in the same step.
type DeleteCharacter struct{ ID CharacterID }

func (Character) isWrite()       {}
func (Profile) isWrite()         {}
func (Alias) isWrite()           {}
func (Vitals) isWrite()          {}
func (DeleteCharacter) isWrite() {}
