package sim

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
)

// Choice is one of several ways to fight.
type Choice struct {
	Name    string
	Fighter Fighter
}

// Attacks is the blade, normal arrows, and the blade with each special arrow that has a quiver.
func Attacks(defs *def.Content, class def.ClassID) []Choice {
	choices := []Choice{{"blade", Fighter{Character: Character{Class: class}}}}
	items := lists.Map(lists.SortedKeys(defs.Items), func(id def.ItemID) *def.Item { return defs.Items[id] })
	for _, kind := range lists.SortedKeys(defs.Rules.Arrows) {
		archer := Fighter{Character: Character{Class: class}, Arrow: kind, Sparing: kind != def.NormalArrow}
		quivers := lists.Filter(items, func(d *def.Item) bool { return d.Slot == def.QuiverSlot && d.Arrows == kind })
		if kind != def.NormalArrow && len(quivers) > 0 {
			archer.Kit = []def.ItemID{slices.MinFunc(quivers, func(a, b *def.Item) int { return cmp.Compare(a.Value, b.Value) }).ID}
		}
		if (kind == def.NormalArrow || archer.Kit != nil) && !defs.Rules.Off("shoot") {
			choices = append(choices, Choice{string(kind), archer})
		}
	}
	return choices
}

// Stances is each way to use the blade, with no sap spent.
func Stances(_ *def.Content, class def.ClassID) []Choice {
	return lists.Map([]Stance{Swing, Guard, Flank, Weave}, func(s Stance) Choice {
		return Choice{string(s), Fighter{Character: Character{Class: class}, Stance: s, Plain: true}}
	})
}

// EachClass is every class, with its blade and its ability.
func EachClass(defs *def.Content, _ def.ClassID) []Choice {
	return lists.Map(lists.SortedKeys(defs.Rules.Classes), func(class def.ClassID) Choice {
		return Choice{string(class), Fighter{Character: Character{Class: class}}}
	})
}

// Contest tries some choices against every monster that pays, as many at a time as its pack has.
// The heroes have starting kit, and every skill is the monster's best plus Edge.
type Contest struct {
	// Extensions are the stock features if nil.
	Extensions *plugin.Set

	Choices                []Choice
	Heroes, Distance, Edge int
	// Only, if it has any, is the monsters to fight.
	Only []def.NPCID
	// Progress, if set, is told the fraction that is done.
	Progress func(done float64)
}

// Verdict is how the choices fare against one monster.
type Verdict struct {
	Monster def.NPCID `json:"monster"`
	Level   int       `json:"level"`
	// Best is empty if no choice wins half of its fights.
	Best string `json:"best"`
	// Lead is the percentage by which it pays more than the next, up to 900.
	Lead float64 `json:"lead"`
	// Coin is what each choice would pay an hour, after arrows and rest, if the monster never ran out.
	Coin map[string]float64 `json:"coin_an_hour"`
}

// Run fights each monster runs times with each choice.
func (c Contest) Run(ctx context.Context, defs *def.Content, runs int, seed uint64) ([]Verdict, error) {
	packs := packSizes(defs)
	monsters := lists.SortedKeys(packs)
	if len(c.Only) > 0 {
		monsters = c.Only
	}
	if len(monsters) == 0 || len(c.Choices) < 2 {
		return nil, errors.New("a contest takes two choices, and a monster that carries coin")
	}
	var verdicts []Verdict
	for i, id := range monsters {
		if err := cmp.Or(ctx.Err(), known("NPC", id, defs.NPCs)); err != nil {
			return nil, err
		}
		v, err := c.judge(defs, defs.NPCs[id], max(packs[id], 1), runs, seed)
		if err != nil {
			return nil, err
		}
		verdicts = append(verdicts, v)
		if c.Progress != nil {
			c.Progress(float64(i+1) / float64(len(monsters)))
		}
	}
	return verdicts, nil
}

// packSizes is how many are fought at once, of each monster that a room places and that carries coin.
func packSizes(defs *def.Content) map[def.NPCID]int {
	sizes := map[def.NPCID]int{}
	for _, room := range defs.RoomOrder {
		for _, spawn := range room.NPCs {
			switch d := defs.NPCs[spawn.NPC]; {
			case d.Behaviour == def.Peaceful || d.Shop != nil || d.Coin.IsZero():
			case d.Pack:
				sizes[d.ID] = max(sizes[d.ID], min(spawn.Count, largestSide))
			default:
				sizes[d.ID] = 1
			}
		}
	}
	return sizes
}

// levelAgainst is the level that is edge above a monster's best weapon skill.
func levelAgainst(monster *def.NPC, edge int) int {
	skill := 0
	for id, level := range monster.Skills {
		if stock, ok := id.Stock(); !ok || stock <= def.Archery {
			skill = max(skill, level)
		}
	}
	return max(1, min(skill+edge, def.MaxSkill))
}

// coinAnHour is what fights against a pack would pay, after arrows and rest, if it never ran out.
func coinAnHour(r Report, monster *def.NPC, pack int) float64 {
	return 3600 * (r.Won/100*float64(pack)*monster.Coin.Mean() - r.Arrows) / (r.Seconds.Mean + r.Rest)
}

func (c Contest) judge(defs *def.Content, monster *def.NPC, pack, runs int, seed uint64) (Verdict, error) {
	v := Verdict{Monster: monster.ID, Level: levelAgainst(monster, c.Edge), Coin: map[string]float64{}}
	beatable := false
	for _, choice := range c.Choices {
		fight := Fight{Extensions: c.Extensions, Hero: choice.Fighter, NPC: monster.ID, Heroes: c.Heroes, Foes: pack, Distance: c.Distance}
		fight.Hero.Level = v.Level
		r, err := fight.Run(defs, runs, seed)
		if err != nil {
			return v, err
		}
		v.Coin[choice.Name], beatable = coinAnHour(r, monster, pack), beatable || r.Won >= 50
	}
	ranked := lists.Map(c.Choices, func(choice Choice) string { return choice.Name })
	slices.SortStableFunc(ranked, func(a, b string) int { return cmp.Compare(v.Coin[b], v.Coin[a]) })
	best := v.Coin[ranked[0]]
	if !beatable || best <= 0 {
		return v, nil
	}
	v.Best = ranked[0]
	// A choice that never came into play has the very same figure, and is no rival.
	if i := slices.IndexFunc(ranked, func(name string) bool { return v.Coin[name] < best }); i >= 0 {
		v.Lead = 100 * (best/max(v.Coin[ranked[i]], best/10) - 1)
	}
	return v, nil
}

// Share is one choice's part in a contest's verdicts.
type Share struct {
	Choice string `json:"choice"`
	// Percent is of the monsters that can be beaten.
	Monsters int     `json:"monsters"`
	Percent  float64 `json:"percent"`
	// Showcase is the monster against which it leads by most.
	Showcase def.NPCID `json:"showcase,omitempty"`
	Lead     float64   `json:"lead"`
}

// Shares counts where each choice is best.
func (c Contest) Shares(verdicts []Verdict) []Share {
	verdicts = lists.Filter(verdicts, func(v Verdict) bool { return v.Best != "" })
	return lists.Map(c.Choices, func(choice Choice) Share {
		share := Share{Choice: choice.Name}
		if wins := lists.Filter(verdicts, func(v Verdict) bool { return v.Best == choice.Name }); len(wins) > 0 {
			clearest := slices.MaxFunc(wins, func(a, b Verdict) int { return cmp.Compare(a.Lead, b.Lead) })
			share.Monsters, share.Percent = len(wins), 100*float64(len(wins))/float64(len(verdicts))
			share.Showcase, share.Lead = clearest.Monster, clearest.Lead
		}
		return share
	})
}
