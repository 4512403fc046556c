package career

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"strings"

	"cragwood/internal/base/lists"
)

//go:embed chart.svg
var chartTemplate string

// The size of a panel's plot, and the distance from one panel to the next.
const (
	plotWidth, plotHeight = 370, 210
	panelAcross           = 450
	panelDown             = 280
)

type chart struct {
	Title  string
	Height int
	Legend []label
	Panels []panel
}

type panel struct {
	Title         string
	X, Y          int
	Levels, Hours []label
	Lines         []curve
}

type label struct {
	X, Y  int
	Words string
	Pen   pen
}

type curve struct {
	Style, Points string
	Pen           pen
}

type pen struct{ Colour, Dashes string }

// penFor draws shortcuts dashed. The colours are Okabe and Ito's, which the colour-blind can tell apart.
func penFor(i int, r Report) pen {
	colours := []string{"#000000", "#0072b2", "#009e73", "#d55e00", "#cc79a7", "#e69f00", "#56b4e9"}
	if r.Shortcut {
		return pen{colours[i%len(colours)], "6 4"}
	}
	return pen{colours[i%len(colours)], "none"}
}

// WriteChart draws coin, learning, equipment and deaths over time as SVG, with a line for each style.
func WriteChart(w io.Writer, title string, reports []Report) error {
	const legendColumns, left = 7, 70
	reports = lists.Filter(reports, func(r Report) bool { return r.NoChance == "" })
	c, top := chart{Title: title}, 54
	for i, r := range reports {
		top = 54 + 20*(i/legendColumns)
		c.Legend = append(c.Legend, label{X: 20 + 125*(i%legendColumns), Y: top, Words: r.Style, Pen: penFor(i, r)})
	}
	c.Panels = []panel{
		plot("Coin earned", reports, func(s Sample) float64 { return s.Earned }),
		plot("Skill points gained", reports, func(s Sample) float64 { return s.Learnt }),
		plot("Coin spent on equipment", reports, func(s Sample) float64 { return s.Equipment }),
		plot("Deaths", reports, func(s Sample) float64 { return s.Deaths }),
	}
	for i := range c.Panels {
		c.Panels[i].X, c.Panels[i].Y = left+panelAcross*(i%2), top+50+panelDown*(i/2)
	}
	c.Height = top + 20 + 2*panelDown
	return template.Must(template.New("chart").Parse(chartTemplate)).Execute(w, c)
}

func plot(title string, reports []Report, value func(Sample) float64) panel {
	least, most, length := 0.0, 1.0, 0.0
	for _, r := range reports {
		for _, s := range r.Timeline {
			least, most, length = min(least, value(s)), max(most, value(s)), max(length, s.Hour)
		}
	}
	step := roundStep(most - least)
	least, most = step*math.Floor(least/step), step*math.Ceil(most/step)
	x := func(hour float64) float64 { return plotWidth * hour / length }
	y := func(v float64) float64 { return plotHeight * (most - v) / (most - least) }

	p := panel{Title: title}
	for i := range int(math.Round((most-least)/step)) + 1 {
		level := least + float64(i)*step
		p.Levels = append(p.Levels, label{X: plotWidth, Y: int(y(level)), Words: fmt.Sprintf("%.7g", level)})
	}
	for i := 0.0; length > 0 && i*roundStep(length) <= length; i++ {
		hour := i * roundStep(length)
		p.Hours = append(p.Hours, label{X: int(x(hour)), Y: plotHeight, Words: fmt.Sprintf("%.4g h", hour)})
	}
	for i, r := range reports {
		points := lists.Map(r.Timeline, func(s Sample) string { return fmt.Sprintf("%.1f,%.1f", x(s.Hour), y(value(s))) })
		p.Lines = append(p.Lines, curve{Style: r.Style, Points: strings.Join(points, " "), Pen: penFor(i, r)})
	}
	return p
}

// roundStep is 1, 2 or 5 times a power of ten, and divides a span into about five.
func roundStep(span float64) float64 {
	const most = 6
	step := math.Pow(10, math.Floor(math.Log10(span/most)))
	for _, factor := range []float64{1, 2, 5} {
		if span <= most*factor*step {
			return factor * step
		}
	}
	return 10 * step
}
