package market_test

import (
	"fmt"
	"strings"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestWalkthroughs(t *testing.T) {
	t.Parallel()
	walktest.Dir(t, "testdata")
}

// world is that of testdata, with a rule file and some replacements in its area.
func world(tb testing.TB, rules string, replacements ...string) *def.Content {
	tb.Helper()
	files := walktest.SharedFiles(tb, "testdata")
	files["areas/haven.yaml"] = strings.NewReplacer(replacements...).Replace(files["areas/haven.yaml"])
	files["rules/own.yaml"] = rules
	return walktest.Load(tb, files)
}

// withOneLot is a game in which Ann, who has left memory, is selling a gem.
func withOneLot(t *testing.T) *walkthrough.Game {
	t.Helper()
	return walktest.Play(t, world(t, "{}"), "setup", `admin zed ranger
player ann ranger
player bob ranger
zed> setstat ann coin 0;setstat bob coin 100;setstat zed coin 100
ann>> load haven:gem
ann> market sell gem for 100;quit
wait 90s`)
}

func expect(tb testing.TB, g *walkthrough.Game, who, line, want string) {
	tb.Helper()
	g.Read(who)
	g.Type(who, line)
	if got := strings.Join(g.Read(who), "\n"); !strings.Contains(got, want) {
		tb.Errorf("%s> %s\n%s\nwant %q", who, line, got, want)
	}
}

// Both commands wait for the seller to be read, and only then is either played.
func TestTwoWhoBuyAtOnce(t *testing.T) {
	t.Parallel()
	g := withOneLot(t)
	var answers []gameio.Input
	for _, buyer := range []string{"bob", "zed"} {
		result := g.Engine.Step(gameio.Command{Link: g.Link(buyer), Line: link.Parse("market buy 1")})
		g.Store.Commit(result.Writes)
		for _, request := range result.Requests {
			if read, ok := request.(gameio.Read); ok {
				answers = append(answers, read.With(g.Store.Answer(read.Query)))
			}
		}
	}
	if len(answers) != 2 {
		t.Fatalf("%d commands waited for the database, want 2", len(answers))
	}
	g.Step(answers[1])
	g.Step(answers[0])
	var purses []string
	for _, c := range g.Store.Saved().Characters {
		purses = append(purses, fmt.Sprint(c.Name, " ", c.Coin, "+", c.Bank))
	}
	if got, want := strings.Join(purses, ", "), "Zed 0+0, Ann 0+95, Bob 100+0"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	expect(t, g, "zed", "inventory", "a gem")
	walktest.CheckSaved(t, g)
}

func TestALotOutlastsAChangeOfTheFiles(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		rules, from, to string
	}{
		"turned off":       {rules: "turn_off: [market]", from: "gem", to: "gem"},
		"its kind is gone": {rules: "{}", from: "gem", to: "ruby"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, changed := withOneLot(t), world(t, c.rules, c.from, c.to)
			g.Install(changed)
			g.Crash()
			g.Type("bob", "market buy 1")
			expect(t, g, "zed", "owned ann gem", "in the vault market")
			g.Step(gameio.Reloaded{Content: world(t, "market: {fee: 50}")})
			expect(t, g, "bob", "market buy 1", "You buy a gem")
			if ann, _ := g.Store.Character("Ann"); ann.Bank != 95 {
				t.Errorf("Ann was paid %d, and was promised 95", ann.Bank)
			}
		})
	}
}

func TestPages(t *testing.T) {
	t.Parallel()
	g := walktest.Play(t, world(t, "market: {lots: 50}"), "setup", "admin zed ranger")
	for price := range 45 {
		g.Type("zed", fmt.Sprint("load haven:gem;market sell gem for ", 100-price))
	}
	expect(t, g, "zed", "market", "26. a gem, 75 coins, from Zed\nTry market look <lot> or market buy <lot>. For more, type market page 2.")
	expect(t, g, "zed", "market find gem page 3", "page 3 of 3:\n   5. a gem, 96 coins")
}

// BenchmarkAFullMarket has as many items as the stock rules allow.
func BenchmarkAFullMarket(b *testing.B) {
	g := walkthrough.NewGame(world(b, "{}"), 1)
	for seller := range 30 {
		name := "Seller" + string(rune('a'+seller/26)) + string(rune('a'+seller%26))
		g.Create(name, "ranger")
		for range 10 {
			g.TypeAsAdmin(name, strings.Repeat("load haven:gem;", 10)+"market sell all gem for 9")
		}
	}
	expect(b, g, "selleraa", "market", "page 1 of 15")
	for b.Loop() {
		g.Type("selleraa", "market find gem")
		g.Read("selleraa")
	}
}
