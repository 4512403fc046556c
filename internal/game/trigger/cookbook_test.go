package trigger_test

import (
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/lint"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

const root = "../../../"

func TestEveryRecipeOfTheCookbookPlays(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile(root + "docs/cookbook.md")
	if err != nil {
		t.Fatal(err)
	}
	file, walk := regexp.MustCompile("(?s)```yaml\n# (\\S+)\n(.*?)```"), regexp.MustCompile("(?s)```walk\n(.*?)```")
	recipes := strings.Split(string(page), "\n## ")[1:]
	if len(recipes) == 0 {
		t.Fatal("no recipes")
	}
	for _, recipe := range recipes {
		title, _, _ := strings.Cut(recipe, "\n")
		t.Run(title, func(t *testing.T) {
			t.Parallel()
			files, script := walktest.Files{}, walk.FindStringSubmatch(recipe)
			for _, block := range file.FindAllStringSubmatch(recipe, -1) {
				files[block[1]] = block[2]
			}
			if len(files) == 0 || script == nil {
				t.Fatal("a recipe needs a file and a walk-through")
			}
			walktest.Play(t, loadFaultless(t, files), title, script[1])
		})
	}
}

func TestTheRuinPlays(t *testing.T) {
	t.Parallel()
	const dir = root + "examples/ruin"
	world := loadFaultless(t, walktest.SharedFiles(t, dir))
	names, err := walkthrough.Find(os.DirFS(dir))
	if err != nil || len(names) == 0 {
		t.Fatalf("no walk-throughs: %v", err)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			script, err := walkthrough.Open(os.DirFS(dir), name, name)
			if err == nil {
				_, err = script.Run(world, nil, io.Discard)
			}
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

// loadFaultless fails on whatever mud check would warn of.
func loadFaultless(t *testing.T, files walktest.Files) *def.Content {
	t.Helper()
	world, problems := lint.Load(contenttest.Source(t, files))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return world
}
