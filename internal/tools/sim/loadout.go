package sim

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
)

// Loadouts looks for the best set of techniques against each monster, on the ground where it lives.
// The heroes are as in a Contest, and know every technique, whatever its level.
type Loadouts struct {
	// Extensions are the stock features if nil.
	Extensions *plugin.Set

	Class                  def.ClassID
	Heroes, Distance, Edge int
	// Only, if it has any, is the monsters to fight.
	Only []def.NPCID
	// Progress, if set, is told the fraction that is done.
	Progress func(done float64)
}

// Loadout is a set of techniques, in the order of their ids.
type Loadout []def.TechniqueID

func (l Loadout) String() string { return cmp.Or(strings.Join(lists.Strings(l), " "), "none") }

func (l Loadout) with(id def.TechniqueID) Loadout {
	return slices.Sorted(slices.Values(append(slices.Clone(l), id)))
}

// Finding is what was found against one monster.
type Finding struct {
	Monster def.NPCID `json:"monster"`
	Best    Loadout   `json:"best"`
	// Gain is the percentage by which Best pays more than no technique. Worth is what each of its members adds to the others.
	Gain  float64                     `json:"gain"`
	Worth map[def.TechniqueID]float64 `json:"worth"`
}

// Rival is how one set fares against all the monsters.
type Rival struct {
	Set Loadout `json:"set"`
	// Best is the percentage of the monsters against which no set that was tried pays more, and Near of those where it is within Tie.
	Best float64 `json:"best"`
	Near float64 `json:"near"`
}

// Tie is the percentage of coin an hour within which two sets count as equal.
const Tie = 2

// Run adds techniques one at a time, each time the one that pays most. It then judges the sets that it found on
// fresh luck, and tries the commonest against every monster. Monsters that cannot be beaten are left out.
func (l Loadouts) Run(ctx context.Context, defs *def.Content, runs int, seed uint64) (found []Finding, rivals []Rival, err error) {
	if err := (Character{Class: l.Class}).check(defs); err != nil {
		return nil, nil, err
	}
	packs := packSizes(defs)
	monsters := lists.SortedKeys(packs)
	if len(l.Only) > 0 {
		monsters = l.Only
	}
	if len(l.Candidates(defs)) == 0 {
		return nil, nil, errors.New("the rules have no technique that this class could use in a fight")
	}
	var trials []*trial
	for i, id := range monsters {
		if err := cmp.Or(ctx.Err(), known("NPC", id, defs.NPCs)); err != nil {
			return nil, nil, err
		}
		t := &trial{Loadouts: l, defs: defs, monster: defs.NPCs[id], pack: max(packs[id], 1), runs: runs, seed: seed}
		best := t.search()
		t.seed, t.runs, t.pays = seed+1, 4*runs, nil
		if t.pay(best) > 0 {
			trials, found = append(trials, t), append(found, t.finding(best))
		}
		if t.err != nil {
			return nil, nil, t.err
		}
		l.report(0.7 * float64(i+1) / float64(len(monsters)))
	}
	rivals, err = l.compare(ctx, trials, found)
	return found, rivals, err
}

func (l Loadouts) report(done float64) {
	if l.Progress != nil {
		l.Progress(done)
	}
}

// Candidates lists the techniques that the class could use in a fight, with its starting weapon.
func (l Loadouts) Candidates(defs *def.Content) []def.TechniqueID {
	weapon := def.Unarmed.ID()
	for _, id := range defs.Rules.Classes[l.Class].Kit {
		if item := defs.Items[id]; item.Slot == def.WeaponSlot {
			weapon = item.WeaponSkill()
		}
	}
	return lists.Filter(lists.SortedKeys(defs.Rules.Techniques), func(id def.TechniqueID) bool {
		t := defs.Rules.Techniques[id]
		fights := slices.ContainsFunc(t.Skills, func(skill def.SkillID) bool { return slices.Contains(def.WeaponSkills(), skill) })
		return fights && (t.Strike == nil || t.Shoots() || slices.Contains(t.Skills, weapon))
	})
}

// compare tries the sets that were found most often, and the set of the techniques that were, against every monster.
func (l Loadouts) compare(ctx context.Context, trials []*trial, found []Finding) (rivals []Rival, err error) {
	const most = 4
	sets, counts, members := map[string]Loadout{}, map[string]int{}, map[def.TechniqueID]int{}
	size := 0
	for _, f := range found {
		sets[f.Best.String()], size = f.Best, max(size, len(f.Best))
		counts[f.Best.String()]++
		for _, id := range f.Best {
			members[id]++
		}
	}
	tried := []Loadout{slices.Sorted(slices.Values(commonest(members, size)))}
	for _, name := range commonest(counts, most) {
		if name != tried[0].String() {
			tried = append(tried, sets[name])
		}
	}
	rivals = lists.Map(tried, func(set Loadout) Rival { return Rival{Set: set} })
	for i, t := range trials {
		top := max(t.pay(found[i].Best), slices.Max(lists.Map(tried, t.pay)))
		if err := cmp.Or(ctx.Err(), t.err); err != nil {
			return nil, err
		}
		for n, set := range tried {
			rivals[n].Best += 100 * formula.Truth(t.pay(set) == top) / float64(len(trials))
			rivals[n].Near += 100 * formula.Truth(t.pay(set)*(100+Tie) >= 100*top) / float64(len(trials))
		}
		l.report(0.7 + 0.3*float64(i+1)/float64(len(trials)))
	}
	slices.SortStableFunc(rivals, func(a, b Rival) int { return cmp.Compare(b.Best, a.Best) })
	return rivals, nil
}

// commonest lists up to n keys, those with the highest counts first.
func commonest[K cmp.Ordered](counts map[K]int, n int) []K {
	keys := slices.Sorted(maps.Keys(counts))
	slices.SortStableFunc(keys, func(a, b K) int { return cmp.Compare(counts[b], counts[a]) })
	return keys[:min(n, len(keys))]
}

// trial is the fights against one monster.
type trial struct {
	Loadouts
	defs       *def.Content
	monster    *def.NPC
	pack, runs int
	seed       uint64
	pays       map[string]float64
	err        error
}

// pay is the coin an hour of a set, or 0 if it wins under half of its fights.
func (t *trial) pay(set Loadout) float64 {
	if coin, tried := t.pays[set.String()]; tried {
		return coin
	}
	hero := Fighter{Character: Character{Class: t.Class, Level: levelAgainst(t.monster, t.Edge), Techniques: set}}
	fight := Fight{Extensions: t.Extensions, Hero: hero, NPC: t.monster.ID, Heroes: t.Heroes, Foes: t.pack, Distance: t.Distance, AtHome: true}
	r, err := fight.Run(t.defs, t.runs, t.seed)
	t.err = cmp.Or(t.err, err)
	if t.pays == nil {
		t.pays = map[string]float64{}
	}
	t.pays[set.String()] = 0
	if r.Won >= 50 {
		t.pays[set.String()] = coinAnHour(r, t.monster, t.pack)
	}
	return t.pays[set.String()]
}

// search stops short of a full set when nothing more would pay.
func (t *trial) search() (best Loadout) {
	for len(best) < t.defs.Rules.World.Readied {
		next := best
		for _, id := range t.Candidates(t.defs) {
			if !slices.Contains(best, id) && t.pay(best.with(id)) > t.pay(next) {
				next = best.with(id)
			}
		}
		if len(next) == len(best) {
			break
		}
		best = next
	}
	return best
}

func (t *trial) finding(best Loadout) Finding {
	// over is up to 900, as a Verdict's lead is.
	over := func(other Loadout) float64 { return 100 * (t.pay(best)/max(t.pay(other), t.pay(best)/10) - 1) }
	f := Finding{Monster: t.monster.ID, Best: best, Gain: over(nil), Worth: map[def.TechniqueID]float64{}}
	for i, id := range best {
		f.Worth[id] = over(slices.Delete(slices.Clone(best), i, i+1))
	}
	return f
}
