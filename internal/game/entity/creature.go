package entity

import (
	"cmp"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// ID names a creature. A character's is its record.CharacterID, an NPC's is negative, and 0 is nobody.
type ID int64

// Creature is a character or an NPC. Exactly one of Player and NPC is set.
type Creature struct {
	World *World
	ID    ID
	Name  string
	// Room is nil for an absent character and for an NPC that is no more.
	Room   *Room
	Player *Player
	NPC    *def.NPC

	// Whoever looks at a creature reads these, so they lie together in memory.
	qualities []def.Quality
	vitals
	stats       [def.StatCount]int
	onHeartbeat bool
	// hadTriggers is set once an item with triggers has been on it.
	hadTriggers bool
	// hadLight is set once a light has.
	hadLight bool

	// Pack and Worn are in order of arrival. Change them only by moving items.
	Pack, Worn []*Item
	Body

	skills [def.SkillCount]float64
	// addedSkills and addedStats are for those that the rules add, and nil in a game with none.
	addedSkills map[def.SkillID]float64
	addedStats  def.Stats
	Mind        Mind
}

// Body is the rest of a creature's state from moment to moment. It is plain data, which a copyover writes out whole.
type Body struct {
	// HealFraction is the fraction of a point of health that has come back so far.
	HealFraction float64 `json:"mending,omitempty"`
	// HurtFraction is what rounding has left over of the damage that comes on each heartbeat.
	HurtFraction float64 `json:"hurting,omitempty"`
	Resting      bool    `json:"resting,omitempty"`
	// InDark is whether it was too dark to see when its player was last told.
	InDark bool `json:"in_dark,omitempty"`
	// CoverEnds is when it stops lying low, out of the sight of other rooms.
	CoverEnds def.Ticks `json:"cover_ends,omitempty"`

	Facing def.Direction `json:"facing,omitzero"`
	// CameFrom is the compass side on which it entered its room.
	CameFrom def.Direction `json:"came_from,omitzero"`
	Fight    Fight         `json:"fight,omitzero"`
	Bout     Bout          `json:"bout,omitzero"`
	Credits  []Credit      `json:"credits,omitempty"`
	Windup   Windup        `json:"windup,omitzero"`

	// These are the ticks at which something becomes possible again.
	ReadyAt        def.Ticks            `json:"ready_at,omitempty"`
	TurnAt         def.Ticks            `json:"wake_at,omitempty"`
	HealsAt        def.Ticks            `json:"heals_at,omitempty"`
	CombatEndsAt   def.Ticks            `json:"cools_at,omitempty"`
	HavenBarEndsAt def.Ticks            `json:"refuge_at,omitempty"`
	ShieldAt       def.Ticks            `json:"shield_at,omitempty"`
	Cooldowns      map[string]def.Ticks `json:"cooldowns,omitempty"`
	// LastLearnt is when each skill was last learnt from.
	LastLearnt [def.SkillCount]def.Ticks `json:"lessons,omitzero"`
	// LastLearntAdded is the same for the skills that the rules add.
	LastLearntAdded map[def.SkillID]def.Ticks `json:"added_lessons,omitempty"`
}

// Fight is a creature's part in a fight.
type Fight struct {
	Foe    ID     `json:"foe,omitempty"`
	Stance Stance `json:"stance,omitempty"`
	// Close is set while it has a place in a melee: on Side, as seen from its foe.
	Close bool          `json:"close,omitempty"`
	Side  def.Direction `json:"side,omitzero"`
	// Flanking is set if it took that place by flanking.
	Flanking bool `json:"flanking,omitempty"`
	// MustDraw is set from when it is attacked until it draws its weapon to strike back.
	MustDraw bool `json:"roused,omitempty"`
	// LostFoe is the foe whom it was shooting until it had no shot. It shoots again if they attack it.
	LostFoe ID `json:"lost,omitempty"`
	// LastAttacker is whoever last aimed a blow or an arrow at it.
	LastAttacker ID `json:"last_attacker,omitempty"`
}

// Stance is what a creature keeps doing to its foe.
type Stance string

// The stances. Unlike an idle creature, one that is holding back does not strike when struck.
const (
	Idle     Stance = ""
	Holding  Stance = "holding"
	Swinging Stance = "swinging"
	Shooting Stance = "shooting"
	Guarding Stance = "guarding"
)

// Attacks reports whether the stance repeats an attack.
func (s Stance) Attacks() bool { return s == Swinging || s == Shooting }

// Credit is one line of a creature's damage ledger.
type Credit struct {
	Who    ID        `json:"who"`
	Damage int       `json:"damage"`
	Until  def.Ticks `json:"until"`
}

// Windup is an ability that has been announced.
type Windup struct {
	Ability string    `json:"ability"`
	Target  ID        `json:"target,omitempty"`
	At      def.Ticks `json:"at"`
	// Room is the place that it is aimed at, and Way where it is steered.
	Room def.RoomID `json:"room,omitempty"`
	Way  def.Way    `json:"way,omitempty"`
	// Done is how many times it has gone off.
	Done int `json:"done,omitempty"`
	// Held is set if it waits for a foe to come, and At is when it is given up.
	Held bool `json:"held,omitempty"`
}

// Mind is what an NPC knows and wants.
type Mind struct {
	Home def.RoomID `json:"home"`
	// Post is where a trigger or its patrol has sent it, in place of Home. Stop counts the stops of its patrol.
	Post def.RoomID `json:"post,omitempty"`
	Stop int        `json:"stop,omitempty"`
	// Leader is whom a trigger has made it follow.
	Leader ID `json:"leader,omitempty"`
	// Master is whose pet it is.
	Master ID   `json:"master,omitempty"`
	Asleep bool `json:"asleep,omitempty"`
	// SleepsAt is when a sleeper that has been woken may drop off again.
	SleepsAt def.Ticks    `json:"sleeps_at,omitempty"`
	Flags    record.Flags `json:"flags,omitempty"`
	// Spawn is zero for an NPC that a wizard or a trigger made.
	Spawn record.SpawnKey `json:"spawn,omitzero"`
	// Target is whom it hunts, last seen in LastSeen, until GrudgeEnds.
	Target     ID         `json:"quarry,omitempty"`
	LastSeen   def.RoomID `json:"last_seen,omitempty"`
	GrudgeEnds def.Ticks  `json:"grudge_ends,omitempty"`
	// Epithet tells it from the others of its kind in a fight.
	Epithet string `json:"epithet,omitempty"`
	// Called is a name of its own, and Shelled a carapace that its kind lacks. An extension gives them.
	Called  string `json:"called,omitempty"`
	Shelled bool   `json:"shelled,omitempty"`
	// UnderFire is set when it is attacked from another room, until it has answered or taken cover.
	UnderFire bool `json:"under_fire,omitempty"`
	// Startled is set when it is hurt by something that it cannot see.
	Startled bool      `json:"startled,omitempty"`
	WanderAt def.Ticks `json:"stroll_at,omitempty"`
	// From HelplessAt to HelplessUntil it has been attacked from afar for long, and has not struck back.
	HelplessAt    def.Ticks `json:"helpless_at,omitempty"`
	HelplessUntil def.Ticks `json:"helpless_until,omitempty"`
	// Strayed is set from when a fight or a fright takes it off its own ground, until it is back.
	Strayed bool `json:"strayed,omitempty"`
	// Healers is the ledger of those who have healed the wounds that it dealt.
	Healers []Credit `json:"healers,omitempty"`
	// WaryUntil is when it will step in a trap again.
	WaryUntil def.Ticks `json:"wary_until,omitempty"`
	// FlanksAt is when it may next go behind a foe.
	FlanksAt def.Ticks `json:"flanks_at,omitempty"`
	// LeavesAt is when a summoned NPC goes; 0 is never.
	LeavesAt def.Ticks `json:"leaves_at,omitempty"`
	// ForTesting marks one that is only for trying out, and leaves no loot.
	ForTesting bool `json:"prop,omitempty"`
	// StatOverrides and Trained hold what a wizard has set, in place of the definition's.
	StatOverrides  def.Stats  `json:"innate,omitempty"`
	SkillOverrides def.Skills `json:"trained,omitempty"`
}

// Foe is whom c is fighting, or nil if they have left the world.
func (c *Creature) Foe() *Creature {
	if c.Fight.Foe == 0 {
		return nil
	}
	if foe := c.World.Creature(c.Fight.Foe); foe != nil && foe.Room != nil {
		return foe
	}
	return nil
}

// Opponent is c's foe while they are in a melee or either is shooting at the other, or nil.
// A foe is remembered for longer than that, to shoot at.
func (c *Creature) Opponent() *Creature {
	if foe := c.Foe(); foe != nil && !c.Room.Def.Haven && (c.engages(foe) || foe.engages(c)) {
		return foe
	}
	return nil
}

func (c *Creature) engages(other *Creature) bool {
	return c.Fight.Foe == other.ID && (c.Fight.Close || c.Fight.Stance == Shooting)
}

// InCombat reports whether c has dealt or taken damage lately.
func (c *Creature) InCombat() bool { return c.CombatEndsAt > c.World.Now }

// Helpless reports whether c is a monster that has shown that it cannot answer its attacker.
func (c *Creature) Helpless() bool {
	return c.Mind.HelplessAt <= c.World.Now && c.World.Now < c.Mind.HelplessUntil
}

// Lured reports whether c is a monster that has been drawn to where players have no cause to expect it. In a pvp area that is fair play.
func (c *Creature) Lured() bool { return c.Mind.Strayed && !c.Room.PvP() }

// InCover reports whether c is lying low.
func (c *Creature) InCover() bool { return c.CoverEnds > c.World.Now }

// BarredFromHavens reports whether a recent fight with a player keeps c from havens, recall and the bank.
func (c *Creature) BarredFromHavens() bool { return c.HavenBarEndsAt > c.World.Now }

// Is reports whether c is an NPC with that behaviour.
func (c *Creature) Is(b def.Behaviour) bool {
	if c.IsPet() && c.NPC.Behaviour == def.Aggressive {
		return b == def.Defensive // it starts no fights
	}
	return c.NPC != nil && c.NPC.Behaviour == b
}

// Role is how far c is trusted. An NPC ranks as a player.
func (c *Creature) Role() def.Role {
	if c.Player == nil {
		return def.Player
	}
	return c.Player.role
}

// Pronoun is how messages refer to c.
func (c *Creature) Pronoun() text.Pronoun {
	if c.NPC != nil {
		return c.NPC.Pronoun
	}
	pronoun := text.They
	for _, choice := range c.Choices() {
		pronoun = cmp.Or(choice.Pronoun, pronoun)
	}
	return pronoun
}

// The is c's name in the middle of a story: "the grey wolf", "Ann".
func (c *Creature) The() string { return text.The(c.Name) }

// Keywords are the words that pick c out.
func (c *Creature) Keywords() []string {
	switch {
	case c.NPC == nil:
		return []string{c.Player.key}
	case c.Mind.Called != "":
		return append(strings.Fields(strings.ToLower(c.Mind.Called)), c.NPC.Keywords...)
	default:
		return c.NPC.Keywords
	}
}

// Place puts c in a room, with no narration and no event. A nil room takes it out of all rooms.
func (c *Creature) Place(room *Room) {
	if from := c.Room; from != nil {
		from.Creatures, from.bearers = without(from.Creatures, c), without(from.bearers, c)
		if c.Player != nil {
			from.Area.Players--
		} else {
			from.NPCs = without(from.NPCs, c)
		}
	}
	if c.Player != nil && room != nil && c.Room.CarriesOut() && !room.CarriesOut() {
		c.keepTakings()
	}
	c.Room, c.Resting, c.CoverEnds = room, false, 0
	if room == nil {
		if c.Player != nil {
			c.World.absent[c] = true
		}
		return
	}
	room.Creatures = append(room.Creatures, c)
	if c.hadLight {
		room.bearers = append(room.bearers, c)
	}
	if c.Player != nil {
		c.Player.ActedAt = c.World.Now
		room.Area.Players++
		delete(c.World.absent, c)
		c.Player.lastRoom = room.ID
		c.Touch()
	} else {
		room.NPCs = append(room.NPCs, c)
	}
}

// without removes the one occurrence of v in place, keeping the order.
func without[T comparable](list []T, v T) []T {
	if i := slices.Index(list, v); i >= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}
