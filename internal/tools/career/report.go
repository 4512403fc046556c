package career

import (
	"cmp"
	"maps"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
)

// Report is what came of one style. Its figures are means over the runs.
type Report struct {
	Style    string `json:"style"`
	Shortcut bool   `json:"shortcut"`
	// NoChance says why the style could not be played, and then there are no figures.
	NoChance string `json:"no_chance,omitempty"`

	// Coin and Learning are an hour's Earned and Learnt.
	Coin       Rate        `json:"coin_an_hour,omitzero"`
	Learning   Rate        `json:"learning_an_hour,omitzero"`
	Timeline   []Sample    `json:"timeline,omitempty"`
	Areas      []AreaShare `json:"areas,omitempty"`
	Milestones []Milestone `json:"milestones,omitempty"`
	Runs       []Run       `json:"runs,omitempty"`
}

// Rate is a mean, and the lowest and highest runs.
type Rate struct {
	Mean  float64 `json:"mean"`
	Least float64 `json:"least"`
	Most  float64 `json:"most"`
}

// Run is what came of one style with one seed.
type Run struct {
	Seed       uint64      `json:"seed"`
	NoChance   string      `json:"no_chance,omitempty"`
	Timeline   []Sample    `json:"timeline,omitempty"`
	Areas      []AreaShare `json:"areas,omitempty"`
	Milestones []Milestone `json:"milestones,omitempty"`
	Purchases  []Purchase  `json:"purchases,omitempty"`
	Goals      []Goal      `json:"goals,omitempty"`
	// Contracts counts those taken. SoonestRepeat is the fewest from one to the next that was like it, or 0 if none was.
	Contracts     int `json:"contracts,omitempty"`
	SoonestRepeat int `json:"soonest_repeat,omitempty"`
}

// Sample is the totals at one moment.
type Sample struct {
	Hour float64 `json:"hour"`
	// Earned is after supplies and losses, and before Equipment, which is what was spent on that and on techniques.
	Earned    float64 `json:"earned"`
	Equipment float64 `json:"equipment"`
	Deaths    float64 `json:"deaths"`
	// Learnt is the points gained in all of Skills, which leaves out those of climbing.
	Learnt float64            `json:"learnt"`
	Skills map[string]float64 `json:"skills"`
}

// AreaShare is what hunting in one area took and gave, with the visits to town that followed it.
type AreaShare struct {
	Area   def.AreaID `json:"area"`
	Hours  float64    `json:"hours"`
	Earned float64    `json:"earned"`
	Deaths float64    `json:"deaths"`
}

// Milestone is when a skill reached a level.
type Milestone struct {
	Skill string  `json:"skill"`
	Level int     `json:"level"`
	Hour  float64 `json:"hour"`
}

// Purchase is a piece of equipment that was bought or made, or a technique that was learnt.
type Purchase struct {
	Hour  float64 `json:"hour"`
	Item  string  `json:"item"`
	Price int     `json:"price"`
}

func summarise(style Style, runs []Run) Report {
	r := Report{Style: style.Name, Shortcut: style.Shortcut}
	if i := slices.IndexFunc(runs, func(run Run) bool { return run.NoChance != "" }); i >= 0 {
		r.NoChance = runs[i].NoChance
		return r
	}
	r.Runs = runs
	r.Coin = hourly(runs, func(s Sample) float64 { return s.Earned })
	r.Learning = hourly(runs, func(s Sample) float64 { return s.Learnt })
	r.Timeline, r.Areas, r.Milestones = meanTimeline(runs), meanAreas(runs), meanMilestones(runs)
	return r
}

func hourly(runs []Run, total func(Sample) float64) Rate {
	rates := lists.Map(runs, func(run Run) float64 {
		end := run.Timeline[len(run.Timeline)-1]
		return total(end) / end.Hour
	})
	rate := Rate{Least: slices.Min(rates), Most: slices.Max(rates)}
	for _, r := range rates {
		rate.Mean += r / float64(len(rates))
	}
	return rate
}

func meanTimeline(runs []Run) []Sample {
	mean, weight := make([]Sample, len(runs[0].Timeline)), 1/float64(len(runs))
	for i := range mean {
		m := Sample{Hour: runs[0].Timeline[i].Hour, Skills: map[string]float64{}}
		for _, run := range runs {
			s := run.Timeline[i]
			m.Earned += weight * s.Earned
			m.Equipment += weight * s.Equipment
			m.Deaths += weight * s.Deaths
			m.Learnt += weight * s.Learnt
			for skill, level := range s.Skills {
				m.Skills[skill] += weight * level
			}
		}
		mean[i] = m
	}
	return mean
}

func meanAreas(runs []Run) []AreaShare {
	mean := map[def.AreaID]*AreaShare{}
	for _, run := range runs {
		for _, share := range run.Areas {
			if mean[share.Area] == nil {
				mean[share.Area] = &AreaShare{Area: share.Area}
			}
			mean[share.Area].add(share, 1/float64(len(runs)))
		}
	}
	return sortedShares(mean)
}

func (a *AreaShare) add(other AreaShare, weight float64) {
	a.Hours += weight * other.Hours
	a.Earned += weight * other.Earned
	a.Deaths += weight * other.Deaths
}

// sortedShares puts the area that paid most first.
func sortedShares(shares map[def.AreaID]*AreaShare) []AreaShare {
	sorted := lists.Map(slices.Collect(maps.Values(shares)), func(a *AreaShare) AreaShare { return *a })
	slices.SortFunc(sorted, func(a, b AreaShare) int { return cmp.Or(cmp.Compare(b.Earned, a.Earned), cmp.Compare(a.Area, b.Area)) })
	return sorted
}

// meanMilestones has those that every run reached.
func meanMilestones(runs []Run) (mean []Milestone) {
	for _, first := range runs[0].Milestones {
		m, reached := Milestone{Skill: first.Skill, Level: first.Level}, 0
		for _, run := range runs {
			if i := slices.IndexFunc(run.Milestones, func(o Milestone) bool { return o.Skill == m.Skill && o.Level == m.Level }); i >= 0 {
				m.Hour += run.Milestones[i].Hour / float64(len(runs))
				reached++
			}
		}
		if reached == len(runs) {
			mean = append(mean, m)
		}
	}
	return mean
}
