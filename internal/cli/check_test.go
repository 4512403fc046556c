package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cragwood/ext"
	"cragwood/internal/content/contenttest"
)

// builder runs mud's tools on one folder.
type builder struct {
	*testing.T
	dir     string
	program *Program
}

func newBuilder(t *testing.T, dir string, extensions ...ext.Extension) builder {
	t.Helper()
	p, err := NewProgram(contenttest.Stock(), extensions...)
	if err != nil {
		t.Fatal(err)
	}
	return builder{t, dir, p}
}

func (b builder) write(name, data string) {
	b.Helper()
	path := filepath.Join(b.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		b.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
		b.Fatal(err)
	}
}

func (b builder) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(b.dir, name))
	return string(data)
}

// expect runs a command, with DIR for the folder, and looks for the status and each piece of output.
func (b builder) expect(command string, status int, want ...string) {
	b.Helper()
	var out strings.Builder
	args := strings.Fields(command)
	for i := range args {
		args[i] = strings.Replace(args[i], "DIR", b.dir, 1)
	}
	if got := b.program.run(b.Context(), args, console{Out: &out, Err: &out}); got != status {
		b.Errorf("mud %s exited %d, want %d:\n%s", command, got, status, &out)
	}
	for _, piece := range want {
		if !strings.Contains(strings.ReplaceAll(out.String(), b.dir, "DIR"), filepath.FromSlash(piece)) {
			b.Errorf("mud %s did not say %q:\n%s", command, piece, &out)
		}
	}
}

func TestCheckReportsEveryProblemWhereItCanBeOpened(t *testing.T) {
	t.Parallel()
	b := newBuilder(t, t.TempDir())
	b.expect("check DIR", 0, "only the built-in world", "no problems")
	b.expect("check DIR/typo", 1, "is not a folder")

	b.write("areas/a.yaml", "area: a\nrooms:\n  yard: {name: Yard}\n")
	b.expect("check DIR", 0, "DIR/areas/a.yaml:1:1: warning: nothing leads to the area a", "1 warning.")
	b.expect("check --strict DIR", 1)
	b.expect("check DIR/areas", 1, `which is "DIR"`)

	b.write("areas/deep/b.yml", "area: b\nrooms:\n  barn: {name: Barn, exits: {n: a:yrad}}\n")
	b.write("rules/mine.yaml", "melee:\n  hit: skill / 0\n")
	b.write("mud.yaml", "leave_out: [gear]\n")
	b.expect("check DIR", 1, `DIR/areas/deep/b.yml:3:33: area a has no room "yrad"; did you mean "a:yard"?`,
		"DIR/rules/mine.yaml:2:8: this can divide by zero", "the built-in area gear is left out")
}

func TestInitWritesASoundWorldAndOverwritesNothing(t *testing.T) {
	t.Parallel()
	b := newBuilder(t, filepath.Join(t.TempDir(), "new game"))
	b.expect("init DIR", 0, "Wrote ")
	b.expect("check --strict DIR", 0, "no problems")
	first, _, _ := strings.Cut(b.read("areas/gear.yaml"), "\n")
	if _, path, _ := strings.Cut(first, "$schema="); !strings.Contains(b.read(filepath.Join("areas", path)), `"fall_to"`) {
		t.Errorf("%q does not lead to the schema", first)
	}

	b.write("rules/melee.yaml", "# mine\n")
	b.expect("init DIR", 0, "Wrote 0 files")
	if got := b.read("rules/melee.yaml"); got != "# mine\n" {
		t.Errorf("the builder's file became %q", got)
	}
	b.expect("init DIR/mud.yaml", 1, "choose a folder that you can write to")
}

func TestInitDoesNotUndoTheFoldersOwnFiles(t *testing.T) {
	t.Parallel()
	b := newBuilder(t, t.TempDir())
	b.write("areas/kit.yml", "area: gear\n")
	b.write("rules/easy.yaml", "melee: {hit: 100}\n")
	b.expect("init DIR", 0, "Did not write DIR/areas/gear.yaml", "Did not write DIR/rules/melee.yaml")
	if b.read("areas/gear.yaml") != "" || b.read("rules/melee.yaml") != "" || b.read("rules/climbing.yaml") == "" {
		t.Error("the wrong files were written")
	}
}
