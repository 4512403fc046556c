package gmcp

import (
	"slices"
	"strconv"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// vitals has the names that clients' gauges look for.
type vitals struct {
	Health    int `json:"hp"`
	MaxHealth int `json:"maxhp"`
	Sap       int `json:"mp"`
	MaxSap    int `json:"maxmp"`
	GP        int `json:"mv"`
	MaxGP     int `json:"maxmv"`
	// FoeHealth is left out with no foe, which hides the gauge.
	FoeHealth int `json:"enemypct,omitempty"`
}

func vitalsOf(c *entity.Creature, against foe) vitals {
	return vitals{c.Health(), c.Stat(def.Health), c.Sap(), c.Stat(def.Sap), c.GP(), c.MaxGP(), against.Percent}
}

// status leaves no key out, because Mudlet lays each one over the last.
type status struct {
	Name    string        `json:"name"`
	Class   def.ClassID   `json:"class"`
	Coin    int           `json:"coin"`
	Bank    int           `json:"bank"`
	Holding string        `json:"holding"`
	Facing  string        `json:"facing"`
	Stance  entity.Stance `json:"stance"`
	Resting bool          `json:"resting"`
}

func statusOf(c *entity.Creature) status {
	s := status{
		Name: c.Name, Class: c.Player.ClassID(), Coin: c.Player.Coin(), Bank: c.Player.Bank(),
		Facing: c.Facing.Short(), Stance: c.Fight.Stance, Resting: c.Resting,
	}
	if held := c.InHand(); held != nil {
		s.Holding = held.Name()
	}
	return s
}

// foe has a condition in words, as the prompt has, and never an exact figure.
type foe struct {
	Name      string `json:"name,omitempty"`
	Condition string `json:"condition,omitempty"`
	Percent   int    `json:"percent,omitempty"`
	Distance  int    `json:"distance,omitempty"`
	Way       string `json:"direction,omitempty"`
}

func foeOf(c *entity.Creature) foe {
	other := c.Opponent()
	if other == nil || !rooms.Discerns(c, other) {
		return foe{}
	}
	line, inSight := rooms.SightOf(c.Room, other.Room)
	if !inSight {
		return foe{}
	}
	f := foe{Name: other.Name, Condition: other.Condition(), Percent: other.RoughHealth(), Distance: line.Distance}
	if line.Distance > 0 {
		f.Way = line.Way.Short()
	}
	return f
}

// countdown is sent as the seconds left. It compares by its deadline, so that time passing is not a change.
type countdown struct {
	world *entity.World
	until def.Ticks
}

func (c countdown) MarshalJSON() ([]byte, error) {
	return strconv.AppendFloat(nil, seconds(max(c.until-c.world.Now, 0)), 'f', -1, 64), nil
}

func seconds(span def.Ticks) float64 { return float64(span) / float64(def.Second) }

type effect struct {
	ID       def.EffectID `json:"id"`
	Name     string       `json:"name"`
	Harmful  bool         `json:"harmful"`
	Left     countdown    `json:"left"`
	Duration float64      `json:"duration"`
}

func effectsOf(c *entity.Creature) (effects []effect) {
	for _, e := range c.Effects() {
		d := c.World.Rules.Effects[e.ID]
		effects = append(effects, effect{e.ID, d.Name, d.Harmful, countdown{c.World, e.Until}, seconds(d.Duration)})
	}
	return effects
}

type quickslot struct {
	Slot int        `json:"slot"`
	ID   def.ItemID `json:"id,omitempty"`
	Name string     `json:"name,omitempty"`
	Kind consumable `json:"kind,omitempty"`
}

func quickslotsOf(c *entity.Creature) []quickslot {
	slots := make([]quickslot, c.Quickslots())
	for i := range slots {
		slots[i].Slot = i + 1
		if it := c.InQuickslot(i + 1); it != nil {
			slots[i].ID, slots[i].Name, slots[i].Kind = it.Def.ID, it.Name(), consumableOf(it.Def)
		}
	}
	return slots
}

// quiver has no capacity for normal arrows, which never run out.
type quiver struct {
	Kind     def.ArrowID `json:"kind"`
	Arrows   int         `json:"arrows"`
	Capacity int         `json:"capacity"`
	Chosen   bool        `json:"chosen"`
}

func quiversOf(c *entity.Creature) []quiver {
	chosen := c.Quiver(c.Arrow())
	quivers := []quiver{{Kind: def.NormalArrow, Chosen: chosen == nil}}
	for _, it := range c.Quivers() {
		if it.Traits.Arrows != def.NormalArrow {
			quivers = append(quivers, quiver{it.Traits.Arrows, it.Arrows(), it.Traits.Capacity, it == chosen})
		}
	}
	return quivers
}

type ability struct {
	Command string    `json:"command"`
	Sap     int       `json:"sap"`
	Wait    countdown `json:"wait"`
}

func abilitiesOf(c *entity.Creature) []ability {
	w := c.World
	abilities := make([]ability, 0, 4)
	if !w.Rules.Off("shield") {
		abilities = append(abilities, ability{"shield", w.Rules.Shield.Sap, countdown{w, c.ShieldAt}})
	}
	if !w.Rules.Off("dash") {
		abilities = append(abilities, ability{"dash", w.Rules.Dash.Sap, countdown{w, 0}})
	}
	for word, d := range c.Moves() {
		abilities = append(abilities, ability{word, d.Sap, countdown{w, c.Cooldowns[d.Name]}})
	}
	return abilities
}

type technique struct {
	ID      def.TechniqueID `json:"id"`
	Name    string          `json:"name"`
	Readied bool            `json:"readied"`
	Passive bool            `json:"passive"`
}

func techniquesOf(c *entity.Creature) (learnt []technique) {
	profile := c.Player.Profile()
	for _, id := range profile.Techniques {
		if d := c.World.Rules.Techniques[id]; d != nil {
			learnt = append(learnt, technique{id, d.Name, slices.Contains(profile.Readied, id), d.Passive()})
		}
	}
	return learnt
}
