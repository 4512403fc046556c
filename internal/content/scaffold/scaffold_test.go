package scaffold_test

import (
	"path"
	"slices"
	"strings"
	"testing"

	"cragwood"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/scaffold"
	"cragwood/internal/server/config"
)

func TestWalkThroughsGoWithTheirAreas(t *testing.T) {
	t.Parallel()
	settings, err := config.Load(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	settings.LeaveOut = []config.Word{"arena"}
	outcome, err := scaffold.Write(settings.Source(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary()}))
	if err != nil {
		t.Fatal(err)
	}
	walkOf := func(area string) func(string) bool {
		return func(name string) bool {
			return path.Ext(name) == ".walk" && strings.HasPrefix(path.Base(name), area+"-")
		}
	}
	if slices.ContainsFunc(outcome.Written, walkOf("arena")) || !slices.ContainsFunc(outcome.Written, walkOf("forest")) {
		t.Errorf("with the arena left out, it wrote %v", outcome.Written)
	}
}
