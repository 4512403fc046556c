package career_test

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/career"
	"cragwood/internal/tools/walkthrough/walktest"
)

// vale shares no id with the stock world. Its moles pay exactly 10, and can hardly hurt anyone.
const vale = `area: vale
rooms:
  green: {name: Green, haven: true, bank: true, npcs: pedlar, exits: {north: {to: field, door: gate}}}
  field: {name: Field, npcs: {npc: mole, count: 2}, exits: {north: barrow}}
  barrow: {name: Barrow, npcs: wight}
npcs:
  pedlar: {name: a pedlar, shop: {sells: [helm, ribbon]}}
  mole: {name: a mole, damage: 1, stats: {health: 20}, coin: 10, respawn: 1m}
  wight: {name: a wight, damage: 90, stats: {health: 900}, skills: {unarmed: 100}, coin: 9000}
items:
  helm: {name: a helm, slot: hat, stats: {defense: 10}, value: 100}
  ribbon: {name: a ribbon, slot: hat, value: 1}
`

func play(ctx context.Context, t *testing.T, c career.Career, styles ...string) ([]career.Report, error) {
	t.Helper()
	defs := walktest.Load(t, walktest.Files{"areas/vale.yaml": vale, "rules/vale.yaml": "world: {haven: vale:green}"})
	found, err := career.FindStyles(styles...)
	if err != nil {
		return nil, err
	}
	return c.Run(ctx, defs, found, []uint64{1, 2})
}

func mustPlay(t *testing.T, c career.Career, styles ...string) []career.Report {
	t.Helper()
	reports, err := play(t.Context(), t, c, styles...)
	if err != nil {
		t.Fatal(err)
	}
	return reports
}

func TestPlainPlayFindsItsLivingInAnyWorld(t *testing.T) {
	t.Parallel()
	done := 0.0
	c := career.Career{Class: "knight", Coin: 7, Length: def.Hour, Progress: func(fraction float64) { done = fraction }}
	r := mustPlay(t, c, "plain")[0]
	// Two moles a minute, less the time that they take to kill.
	if r.Coin.Least < 900 || r.Coin.Most > 1200 || r.Learning.Mean <= 0 || done != 1 {
		t.Errorf("coin %+v, learning %+v, progress %v", r.Coin, r.Learning, done)
	}
	run := r.Runs[0]
	end := run.Timeline[len(run.Timeline)-1]
	if end.Hour != 1 || end.Deaths != 0 || end.Equipment != 100 || int(end.Earned)%10 != 0 {
		t.Errorf("it should shun the wight, buy the helm, and not count its purse as earned: %+v", end)
	}
	if len(run.Purchases) != 1 || run.Purchases[0].Item != "vale:helm" {
		t.Errorf("bought %+v", run.Purchases)
	}
	if len(run.Areas) != 1 || run.Areas[0].Area != "vale" || run.Areas[0].Earned != end.Earned {
		t.Errorf("areas %+v, of %v earned", run.Areas, end.Earned)
	}
	if again := mustPlay(t, c, "plain")[0]; !reflect.DeepEqual(r, again) {
		t.Error("the same seeds gave another report")
	}
}

func TestAStyleWithNoChanceSaysSo(t *testing.T) {
	t.Parallel()
	for _, r := range mustPlay(t, career.Career{Class: "knight", Length: def.Minute}, "all") {
		if playable := r.Style == "plain" || r.Style == "skilled"; playable != (r.NoChance == "") || playable != (r.Timeline != nil) {
			t.Errorf("%s: no chance %q, with %d samples", r.Style, r.NoChance, len(r.Timeline))
		}
	}
	if r := mustPlay(t, career.Career{Class: "knight", Length: def.Minute, Without: []def.AreaID{"vale"}}, "plain")[0]; r.NoChance == "" {
		t.Error("it hunted in an area that was left out")
	}
}

func TestACareerStopsWhenCancelled(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	c := career.Career{Class: "knight", Length: 1000 * def.Hour, Progress: func(float64) { cancel() }}
	if _, err := play(ctx, t, c, "plain"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestBadCareersAreExplained(t *testing.T) {
	t.Parallel()
	for want, c := range map[string]career.Career{
		`no class "nite"`:    {Class: "nite", Length: def.Hour},
		`no area "veil"`:     {Class: "knight", Length: def.Hour, Only: []def.AreaID{"veil"}},
		`no arrow "ice"`:     {Class: "knight", Length: def.Hour, Arrow: "ice"},
		"not to 101":         {Class: "knight", Length: def.Hour, Level: 101},
		"less than nothing":  {Class: "knight", Length: def.Hour, Coin: -1},
		"at least a minute":  {Class: "knight"},
		"one style with one": {Class: "knight", Length: def.Hour, Transcript: io.Discard},
	} {
		if _, err := play(t.Context(), t, c, "plain"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheChartIsSVGWithALineForEachStyleThatPlayed(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	if err := career.WriteChart(&out, "<Tom & Jerry>", mustPlay(t, career.Career{Class: "knight", Length: 10 * def.Minute}, "all")); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Title string   `xml:"title"`
		Lines []string `xml:"g>polyline>title"`
	}
	if err := xml.Unmarshal([]byte(out.String()), &svg); err != nil {
		t.Fatal(err)
	}
	if svg.Title != "<Tom & Jerry>" || strings.Join(svg.Lines, " ") != strings.TrimSpace(strings.Repeat("plain skilled ", 4)) || strings.Contains(out.String(), "NaN") {
		t.Errorf("got %+v", svg)
	}
}
