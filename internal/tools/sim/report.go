package sim

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/model/def"
)

type outcome uint8

const (
	won outcome = iota
	lost
	drawn
)

// run is how one fight or climb went.
type run struct {
	outcome      outcome
	time         def.Ticks
	dealt, taken int
	// rest is the seconds that the heroes need afterwards, and arrows the coin that they shot.
	rest   float64
	arrows int
}

type tally struct {
	outcomes            [drawn + 1]int
	ticks, dealt, taken []int
	rest                float64
	arrows              int
}

func (t *tally) record(r run) {
	t.outcomes[r.outcome]++
	t.rest, t.arrows = t.rest+r.rest, t.arrows+r.arrows
	t.ticks, t.dealt, t.taken = append(t.ticks, int(r.time)), append(t.dealt, r.dealt), append(t.taken, r.taken)
}

func (t *tally) add(other tally) {
	for i, n := range other.outcomes {
		t.outcomes[i] += n
	}
	t.rest, t.arrows = t.rest+other.rest, t.arrows+other.arrows
	t.ticks, t.dealt, t.taken = append(t.ticks, other.ticks...), append(t.dealt, other.dealt...), append(t.taken, other.taken...)
}

// Report sums up many runs. For a climb, to win is to reach the top and to lose is to fall.
type Report struct {
	Runs int `json:"runs"`
	// Won, Lost and Drawn are percentages. A draw is a run that ran out of time.
	Won     float64 `json:"won"`
	Lost    float64 `json:"lost"`
	Drawn   float64 `json:"drawn"`
	Seconds Spread  `json:"seconds"`
	// Dealt is the health that the foes lost in a run, and Taken what each hero lost.
	Dealt Spread `json:"damage_dealt"`
	Taken Spread `json:"damage_taken"`
	// Rest is the mean seconds that it takes to recover from a fight, and Arrows the mean price of those that were shot.
	Rest   float64 `json:"rest_seconds"`
	Arrows float64 `json:"arrows_cost"`
}

// Spread describes many values.
type Spread struct {
	Mean      float64  `json:"mean"`
	P10       float64  `json:"p10"`
	Median    float64  `json:"median"`
	P90       float64  `json:"p90"`
	Histogram []Bucket `json:"histogram"`
}

// Bucket counts the values from From up to, but not including, To.
type Bucket struct {
	From  float64 `json:"from"`
	To    float64 `json:"to"`
	Count int     `json:"count"`
}

func (t *tally) report() Report {
	runs := len(t.ticks)
	if runs == 0 {
		return Report{}
	}
	percent := func(o outcome) float64 { return 100 * float64(t.outcomes[o]) / float64(runs) }
	return Report{
		Runs: runs, Won: percent(won), Lost: percent(lost), Drawn: percent(drawn),
		Seconds: spread(t.ticks, float64(def.Second)), Dealt: spread(t.dealt, 1), Taken: spread(t.taken, 1),
		Rest: t.rest / float64(runs), Arrows: float64(t.arrows) / float64(runs),
	}
}

// spread sorts values, and describes them in units of unit.
func spread(values []int, unit float64) Spread {
	const mostBuckets = 12
	slices.Sort(values)
	at := func(percent int) float64 { return float64(values[len(values)*percent/100]) / unit }
	s := Spread{P10: at(10), Median: at(50), P90: at(90)}
	least, most := values[0], values[len(values)-1]
	width := 1
	for i := 0; most/width-least/width >= mostBuckets; i++ {
		width = width * [...]int{20, 25, 20}[i%3] / 10 // 1, 2, 5, 10, 20, ...
	}
	for from := least / width * width; from <= most; from += width {
		s.Histogram = append(s.Histogram, Bucket{From: float64(from) / unit, To: float64(from+width) / unit})
	}
	sum := 0
	for _, v := range values {
		sum += v
		s.Histogram[v/width-least/width].Count++
	}
	s.Mean = float64(sum) / unit / float64(len(values))
	return s
}

func (s Spread) String() string {
	return fmt.Sprintf("mean %.1f, median %g, 80%% between %g and %g", s.Mean, s.Median, s.P10, s.P90)
}

// Bars draws the histogram of whole numbers.
func (s Spread) Bars() string {
	const longest = 40
	total, tallest := 0, 1
	for _, b := range s.Histogram {
		total, tallest = total+b.Count, max(tallest, b.Count)
	}
	var out strings.Builder
	for _, b := range s.Histogram {
		label := fmt.Sprint(b.From)
		if b.To-b.From > 1 {
			label = fmt.Sprint(b.From, "-", b.To-1)
		}
		line := fmt.Sprintf("%11s %5.1f%% %s", label, 100*float64(b.Count)/float64(total), strings.Repeat("#", b.Count*longest/tallest))
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}
