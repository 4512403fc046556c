package olc_test

import (
	"io"
	"os"
	"strings"
	"testing"

	"cragwood"
	"cragwood/internal/content/lint"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
)

// TestTheTutorial follows docs/building.md, and checks the messages that it quotes.
func TestTheTutorial(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../../docs/building.md")
	if err != nil {
		t.Fatal(err)
	}
	r := newFolder(t, cragwood.Stock())
	problems := func() string {
		_, found := lint.Load(r.source)
		return strings.ReplaceAll(found.String(), r.source.Path+"/", "")
	}
	var area string
	played := false
	for i, block := range strings.Split(string(page), "```") {
		_, block, _ = strings.Cut(block, "\n")
		switch {
		case i%2 == 0:
		case strings.HasPrefix(block, "# areas/beacon.yaml"):
			area += block
			r.save("beacon", area)
			r.load()
		case strings.HasPrefix(block, "areas/beacon.yaml:"):
			if strings.Contains(block, "ldege") {
				r.save("beacon", strings.Replace(area, "to: ledge", "to: ldege", 1))
			}
			if got := problems(); !strings.Contains(got, strings.TrimSpace(block)) {
				t.Errorf("the page quotes\n%sbut the problems are\n%s", block, got)
			}
		case strings.HasPrefix(block, "edit "):
			r.game = walkthrough.NewGame(r.load(), 1)
			r.game.Create("ann", "fighter").Player.SetRole(def.Admin)
			r.do(block)
			if got := problems(); strings.Contains(got, "beacon") {
				t.Errorf("the finished area has problems:\n%s", got)
			}
		case strings.HasPrefix(block, "# areas/beacon.walk"):
			script, err := walkthrough.Parse("beacon.walk", block)
			if err == nil {
				_, err = script.Run(r.load(), nil, io.Discard)
			}
			played = true
			if err != nil {
				t.Error(err)
			}
		}
	}
	if !played {
		t.Error("the page has no walk-through")
	}
}
