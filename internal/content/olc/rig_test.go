package olc_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/olc"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/tools/walkthrough"
)

// rig is a game on a real folder, in which Ann builds the area "farm", which has no bounds, and stands in farm:yard.
type rig struct {
	testing.TB
	game   *walkthrough.Game
	source content.Source
	editor olc.Editor
}

func newFolder(tb testing.TB, stock fs.FS) *rig {
	tb.Helper()
	dir := tb.TempDir()
	return &rig{TB: tb, source: content.Source{Stock: stock, Vocabulary: contenttest.Vocabulary(), Dir: os.DirFS(dir), Path: dir}}
}

func newRig(t *testing.T, farm string) *rig {
	t.Helper()
	stock := contenttest.Source(t, nil).Stock.(fstest.MapFS)
	stock["rules/farm.yaml"] = &fstest.MapFile{Data: []byte("charters: {farm: {state: free}}")}
	r := newFolder(t, stock)
	r.save("farm", farm)
	r.game = walkthrough.NewGame(r.load(), 1)
	ann := r.game.Create("ann", "fighter")
	ann.Player.SetRole(def.Builder)
	ann.Player.EditProfile().Standing.Areas = []def.AreaID{"farm"}
	r.do("goto farm:yard", "")
	return r
}

func (r *rig) load() *def.Content {
	r.Helper()
	world, problems := content.Load(r.source)
	if world == nil {
		r.Fatal(problems)
	}
	return world
}

func (r *rig) path(area string) string { return filepath.Join(r.source.Path, "areas", area+".yaml") }

func (r *rig) save(area, contents string) {
	r.Helper()
	if err := os.MkdirAll(filepath.Dir(r.path(area)), 0o755); err != nil {
		r.Fatal(err)
	}
	if err := os.WriteFile(r.path(area), []byte(contents), 0o640); err != nil {
		r.Fatal(err)
	}
}

// file is an area's file, or empty if there is none.
func (r *rig) file(area string) string {
	data, _ := os.ReadFile(r.path(area))
	return string(data)
}

func (r *rig) expectFile(area, want string) {
	r.Helper()
	if got := r.file(area); got != want {
		r.Fatalf("%s.yaml is\n%s\nwant\n%s", area, got, want)
	}
}

// do types lines all at once, serves the requests as the server does, and checks that Ann reads each of want.
func (r *rig) do(typed string, want ...string) {
	r.Helper()
	for line := range strings.Lines(typed) {
		r.game.Type("ann", line)
	}
	for len(r.game.Requests) > 0 {
		request := r.game.Requests[0]
		r.game.Requests = r.game.Requests[1:]
		answer, done := r.editor.Build(r.source, r.game.World().Defs, request.(gameio.Build))
		r.game.Step(answer)
		r.game.Step(done)
		r.game.Wait(def.Tick)
	}
	read := strings.Join(r.game.Read("ann"), "\n")
	for _, part := range want {
		if !strings.Contains(read, part) {
			r.Fatalf("after %q Ann read\n%s\nwant %q", typed, read, part)
		}
	}
}
