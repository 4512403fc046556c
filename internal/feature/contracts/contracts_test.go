package contracts_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/lint"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestWalkthroughs(t *testing.T) {
	t.Parallel()
	walktest.Dir(t, "testdata")
}

func play(t *testing.T, work, script string) *walkthrough.Game {
	t.Helper()
	files := walktest.SharedFiles(t, "testdata")
	files["areas/work.yaml"] = "area: work\n" + work
	return walktest.Play(t, walktest.Load(t, files), "script", script)
}

func TestAKillPaysOnceHoweverManyShareIt(t *testing.T) {
	t.Parallel()
	for _, holders := range [][]string{{"ann"}, {"ann", "bob"}, {"ann", "bob", "cyd"}} {
		var script strings.Builder
		party := []string{"ann", "bob", "cyd"}
		for i, who := range party {
			fmt.Fprintf(&script, "player %s fighter\n%[1]s>> setstat me sword 40\n%[1]s> contracts\n", who)
			if i < len(holders) {
				fmt.Fprintf(&script, "%s> contracts take 1\n", who)
			}
			fmt.Fprintf(&script, "%s>> goto work:pen\n", who)
		}
		script.WriteString("ann> kill ox\nbob> kill ox\ncyd> kill ox\nuntil ann: which is your share of 1000 coins")
		g := play(t, `
rooms: {pen: {name: A pen, npcs: [ox]}}
npcs: {ox: {name: an ox, behaviour: passive, stats: {health: 600}}}
contracts: [{grade: 1, cull: [ox], at: [pen], worth: 10}]`, script.String())
		paid := 0
		for _, who := range party {
			gained := g.World().Resident(who).Player.Coin()
			paid += gained
			if gained < 200 || gained > 500 {
				t.Errorf("with %d holders, %s got %d for about a third of the work", len(holders), who, gained)
			}
		}
		if paid < 997 || paid > 1001 {
			t.Errorf("with %d holders, a contract for 1000 paid %d", len(holders), paid)
		}
	}
}

func TestNoOfferIsLikeOneTakenLately(t *testing.T) {
	t.Parallel()
	const kinds, fresh = 40, 30
	var items, ids []string
	for i := range kinds {
		items, ids = append(items, fmt.Sprintf("i%d: {name: a thing%[1]d}", i)), append(ids, fmt.Sprint("i", i))
	}
	g := play(t, fmt.Sprintf("items: {%s}\ncontracts: [{grade: 1, bring: [%s]}]", strings.Join(items, ", "), strings.Join(ids, ", ")),
		"admin ann fighter\nann> setstat me sword 40\nann> contracts")
	last := map[string]int{}
	for n := 1; n <= 150; n++ {
		g.Read("ann")
		g.Type("ann", "contracts take 1")
		id := regexp.MustCompile(`thing(\d+)`).FindStringSubmatch(strings.Join(g.Read("ann"), " "))[1]
		if last[id] > 0 && n-last[id] <= fresh {
			t.Fatalf("contract %d is like contract %d", n, last[id])
		}
		last[id] = n
		g.Type("ann", "load work:i"+id)
		g.Type("ann", "contracts")
		g.Wait(def.Second)
	}
}

func TestTheBoardMixesItsKinds(t *testing.T) {
	t.Parallel()
	var items, ids []string
	for i := range 100 {
		items, ids = append(items, fmt.Sprintf("i%d: {name: a thing}", i)), append(ids, fmt.Sprint("i", i))
	}
	play(t, fmt.Sprintf(`
rooms: {pen: {name: A pen, npcs: [ox]}}
npcs: {ox: {name: an ox}}
items: {%s}
contracts: [{grade: 1, bring: [%s]}, {grade: 1, cull: [ox], at: [pen]}, {grade: 1, slay: [ox], at: [pen]}]`, strings.Join(items, ", "), strings.Join(ids, ", ")),
		"admin ann fighter\nann> setstat me sword 40\nann> contracts\nann: Cull\nann> contracts\nann: Slay\nann> contracts\nann: Bring")
}

func TestAFaultyTemplateNamesItsCause(t *testing.T) {
	t.Parallel()
	for template, want := range map[string]string{
		`{grade: 1}`: "exactly one of slay, cull, bring and burn",
		`{grade: 1, slay: [hog], bring: ["gear:acorn"]}`:        "exactly one of",
		`{grade: 1, cull: [hog]}`:                               "needs at",
		`{grade: 1, slay: [hog], at: [sty], count: 2}`:          "use cull for several",
		`{grade: 2, up_to: 1, bring: ["gear:acorn"]}`:           "up_to cannot be below grade",
		`{grade: 1, burn: [sty], at: [sty]}`:                    "take out at",
		`{grade: 1, cull: [hag], at: [sty]}`:                    `did you mean "hog"?`,
		`{grade: 1, bring: ["gear:acorn"], if: 'skill("roc")'}`: "roc",
		`{grade: 11, bring: ["gear:acorn"]}`:                    "contracts.grades has only 10 grades",
	} {
		area := "area: work\nrooms: {sty: {name: A sty}}\nnpcs: {hog: {name: a hog}}\ncontracts:\n  - " + template
		_, problems := lint.Load(contenttest.Source(t, map[string]string{"areas/work.yaml": area}))
		if got := problems.String(); !strings.Contains(got, "work.yaml:5:") || !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want a problem on line 5 that says %q", template, got, want)
		}
	}
}
