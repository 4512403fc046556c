package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"cragwood/internal/tools/importer"
)

func TestImportAndMap(t *testing.T) {
	t.Parallel()
	src, dir := t.TempDir(), filepath.Join(t.TempDir(), "game")
	if err := os.CopyFS(src, os.DirFS("../tools/importer/testdata/world")); err != nil {
		t.Fatal(err)
	}
	program := newBuilder(t, dir).program
	expect := func(status int, want string, args ...string) {
		t.Helper()
		var out strings.Builder
		if got := program.run(t.Context(), args, console{Out: &out, Err: &out}); got != status || !strings.Contains(out.String(), want) {
			t.Fatalf("mud %v: got status %d and\n%s\nwant %d and %q", args, got, &out, status, want)
		}
	}
	write := func(path, data string) {
		t.Helper()
		if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
			t.Fatal(err)
		}
	}

	expect(0, `"goto eelmarket:ferry-chapel"`, "import", "circle", src, dir)
	expect(0, "16 rooms, 4 NPCs, 15 items and 1 shop", "import", "circle", src, dir)
	expect(0, "Checked", "check", dir)
	expect(0, ">The Ferry Chapel</text>", "map", "eelmarket", "--dir", dir)
	expect(1, `did you mean "eelmarket"`, "map", "eelmarkt", "--dir", dir)

	write(filepath.Join(dir, "areas", "home.yaml"), "area: home\nrooms: {yard: {name: Yard}}\n")
	expect(1, `there is no room "home:shed"`, "import", "circle", src, dir, "--join", "home:shed")
	expect(1, "eelmarket.yaml exists and differs", "import", "circle", src, dir, "--join", "home:yard")
	for range 2 {
		expect(0, "going north from home:yard", "import", "circle", src, dir, "--join", "home:yard", "--force")
	}
	expect(0, ">in Eelmarket</text>", "map", "areas/home.yaml", "--dir", dir)

	write(filepath.Join(src, "obj", "41.obj"), "#4100\nring~\na ri")
	expect(1, "41.obj:3: object #4100: no ~ ends the short description", "import", "circle", src, dir, "--force")
	expect(0, ">in Eelmarket</text>", "map", "home", "--dir", dir)
	expect(0, "Left out 1 record", "import", "circle", src, dir, "--force", "--skip-broken")

	if err := os.Rename(filepath.Join(dir, "areas", "eelmarket.yaml"), filepath.Join(dir, "areas", "town.yml")); err != nil {
		t.Fatal(err)
	}
	expect(1, "town.yml already defines the area eelmarket", "import", "circle", src, dir, "--force", "--skip-broken")
	expect(1, "found no .wld files", "import", "circle", dir, dir)
}

func TestImportROMAsJSON(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "game")
	program := newBuilder(t, dir).program
	for src, want := range map[string]importer.Summary{
		"rom":          {Rooms: 6, Reachable: 5, Scripts: 2},
		"rom/lane.are": {Rooms: 2, Reachable: 2, Scripts: 1},
	} {
		var out, errs strings.Builder
		status := program.run(t.Context(), []string{"import", "rom", "../tools/importer/testdata/" + src, dir, "--json", "--force"}, console{Out: &out, Err: &errs})
		var got map[string]json.RawMessage
		if err := json.Unmarshal([]byte(out.String()), &got); err != nil || status != 0 || errs.Len() > 0 {
			t.Fatalf("%s: got status %d, %v and\n%s%s", src, status, err, &out, &errs)
		}
		for key, n := range map[string]int{"rooms": want.Rooms, "reachable_rooms": want.Reachable, "scripts": want.Scripts, "scripts_translated": 0} {
			if string(got[key]) != strconv.Itoa(n) {
				t.Errorf("%s: %s is %s, want %d", src, key, got[key], n)
			}
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "rules", "habits.yaml.off")); err != nil {
		t.Errorf("the old game's habits are not offered: %v", err)
	}
}
