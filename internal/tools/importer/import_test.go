package importer

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/walkthrough"
)

var update = flag.Bool("update", false, "rewrite the expected files")

func quiet(int, int, string) {}

// files is a source folder: contents by name.
type files map[string]string

func (f files) fs() fs.FS {
	folder := fstest.MapFS{}
	for name, data := range f {
		folder[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return folder
}

func sampleFiles(tb testing.TB) files {
	tb.Helper()
	sample, src := files{}, os.DirFS("testdata/world")
	names, _ := fs.Glob(src, "*/*")
	for _, name := range names {
		data, err := fs.ReadFile(src, name)
		if err != nil {
			tb.Fatal(err)
		}
		sample[name] = strings.ReplaceAll(string(data), "\r", "")
	}
	return sample
}

func read(tb testing.TB, src files) *diku.World {
	tb.Helper()
	w, err := diku.ReadCircle(src.fs(), "", quiet)
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

// convert gives the area and rule files of a world that has no broken records.
func convert(tb testing.TB, w *diku.World, options Options) files {
	tb.Helper()
	if len(w.Broken) > 0 {
		tb.Fatal(w.Broken)
	}
	options.Rules = load(tb, nil).Rules
	result, err := Convert(w, options, quiet)
	if err != nil {
		tb.Fatal(err)
	}
	areas := files{}
	for _, f := range result.Files {
		areas[f.Path] = string(f.YAML)
	}
	return areas
}

func load(tb testing.TB, areas files) *def.Content {
	tb.Helper()
	world, problems := content.Load(contenttest.Source(tb, areas))
	if len(problems) > 0 {
		tb.Fatalf("%v\n%.4000s", problems, slices.Collect(maps.Values(areas)))
	}
	return world
}

// play runs a walk-through in an imported world.
func play(tb testing.TB, areas files, steps string) {
	tb.Helper()
	script, err := walkthrough.Parse("steps", steps)
	if err != nil {
		tb.Fatal(err)
	}
	var transcript strings.Builder
	if err := script.Play(script.NewGame(load(tb, areas)), &transcript); err != nil {
		tb.Errorf("%v\n%s", err, &transcript)
	}
}

// cases lists those of the loss whose words begin so.
func cases(w *diku.World, loss string) (found []string) {
	var inside bool
	for line := range strings.Lines(w.Report.Summary(true)) {
		if place, isCase := strings.CutPrefix(line, strings.Repeat(" ", 11)); !isCase {
			inside = strings.HasPrefix(strings.TrimLeft(line, " 0123456789"), loss)
		} else if inside {
			found = append(found, strings.TrimSpace(place))
		}
	}
	return found
}

// checkSample compares a sample world's areas and report with those in its folder of testdata, and plays its walk-through.
func checkSample(t *testing.T, w *diku.World, folder string) {
	t.Helper()
	got := convert(t, w, Options{Habits: true})
	steps, err := os.ReadFile(filepath.Join("testdata", folder, "play.txt"))
	if err != nil {
		t.Fatal(err)
	}
	play(t, got, string(steps))
	maps.DeleteFunc(got, func(name, _ string) bool { return strings.HasPrefix(name, "rules/") })
	got["report.txt"] = w.Report.Summary(true)
	for name, data := range got {
		file := filepath.Join("testdata", folder, filepath.Base(name))
		if *update {
			if err := os.WriteFile(file, []byte(data), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(file); err != nil || string(want) != data {
			t.Errorf("%s differs (%v); run with -update and read the change. Got:\n%s", file, err, data)
		}
	}
}

func TestSampleWorld(t *testing.T) {
	t.Parallel()
	checkSample(t, read(t, sampleFiles(t)), "want")
}

func TestFilesAsTheyAreFound(t *testing.T) {
	t.Parallel()
	clean := sampleFiles(t)
	clean["wld/40.wld"] = strings.Replace(clean["wld/40.wld"], "Goose Meadow", "Pré des Oies", 1)
	want := convert(t, read(t, clean), Options{})
	if !strings.Contains(want["areas/eelmarket.yaml"], "pre-des-oies:\n    number: 4004\n    name: Pré des Oies") {
		t.Fatal(want)
	}
	replace := func(pairs ...string) func(string, string) (string, string) {
		return func(name, data string) (string, string) { return name, strings.NewReplacer(pairs...).Replace(data) }
	}
	for variant, change := range map[string]func(name, data string) (string, string){
		"CRLF":              replace("\n", "\r\n"),
		"LFCR":              replace("\n", "\n\r"),
		"CR":                replace("\n", "\r"),
		"Latin-1":           replace("é", "\xe9"),
		"trailing spaces":   replace("\n", " \n"),
		"doubled tildes":    replace(".\n~\n", ".~~\n"),
		"comment past name": replace("Sallow Marsh~", "Sallow Marsh~ * the name"),
		"no closing $":      replace("$~\n", "", "$\n", ""),
		"BOM":               func(name, data string) (string, string) { return name, "\ufeff" + data },
		"DOS":               func(name, data string) (string, string) { return strings.ToUpper(name), data + "\x1a" },
		"one folder":        func(name, data string) (string, string) { return filepath.Base(name), data },
		"whole server":      func(name, data string) (string, string) { return "lib/world/" + name, data },
		"UTF-16": func(name, data string) (string, string) {
			wide := []byte{0xff, 0xfe}
			for _, unit := range utf16.Encode([]rune(data)) {
				wide = append(wide, byte(unit), byte(unit>>8))
			}
			return name, string(wide)
		},
	} {
		src := files{}
		for name, data := range clean {
			name, data = change(name, data)
			src[name] = data
		}
		if got := convert(t, read(t, src), Options{}); !maps.Equal(got, want) {
			t.Errorf("%s changes the result:\n%s", variant, got)
		}
	}
}

const plainRoom = "#1\nHall~\nBare.\n~\n0 0 0\nS\n"

func TestBrokenRecordsAreNamedAndTheRestIsRead(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, data, want string }{
		{"1.wld", "#2\nCut~\nIt goes\non", "1.wld:3: room #2: no ~ ends the description"},
		{"1.wld", "#2\nCut~\n~\n0 0 0\nD0\n~\n~\n", "1.wld:7: room #2: the file ends before an exit's door flag"},
		{"1.wld", "#2\nNo tilde\nText.\n~\n0 0 0\nS\n#3\nNext~\nText.\n~\n0 0 0\nS\n$", "1.wld:9: room #2: expected the zone, flags and sector"},
		{"1.wld", "#2\nNo S~\n~\n0 0 0\n#3\nNext~\n~\n0 0 0\nS\n$", "1.wld:5: room #2: expected an exit"},
		{"1.wld", "#2\nA~\n~\n0 1+2 0\nS\n$", "1.wld:4: room #2: expected flags"},
		{"1.wld", "\x1b[2J\n$", `1.wld:1: expected the next room's number, such as #3001, but found "\x1b[2J"`},
		{"1.mob", "#2\na~\nb~\n~\n~\n0 0 0 S\n1 2 3 many 1d2+0\n0 0\n8 8 0\n$", `1.mob:7: mob #2: expected dice such as 2d6+10, but found "many 1d2+0"`},
		{"1.mob", "#2\na~\nb~\n~\n~\n0 0 0 E\n1 2 3 1d1+1 1d2+0\n0 0\n8 8 0\n$", "1.mob:10: mob #2: expected the E that ends a mob"},
		{"1.obj", "#2\na~\nb~\n~\n~\n5 0 1\n0 1\n", "1.obj:7: object #2: expected the four values"},
		{"1.zon", "#1\nZ~\n199 1 2\nM 0 1\n", "1.zon:4: zone #1: the M command needs 4 numbers"},
		{"1.shp", "CircleMUD v3.0 Shop File~\n#1~\n5\n", "1.shp:3: shop #1: the file ends before a ware's number"},
	} {
		w := read(t, files{"0.wld": plainRoom, c.file: c.data})
		if len(w.Broken) != 1 || !strings.HasPrefix(w.Broken[0].Error(), c.want) {
			t.Errorf("got %v, want %s", w.Broken, c.want)
		}
		if strings.Contains(c.data, "#3\n") && w.Rooms.Get(3) == nil {
			t.Errorf("the room after %q was not read", c.want)
		}
	}
}

func TestATruncatedFileNeverPassesUnnoticed(t *testing.T) {
	t.Parallel()
	for name, data := range sampleFiles(t) {
		if filepath.Ext(name) == "" {
			continue
		}
		for end := 0; end < strings.LastIndex(data, "$"); end += 7 {
			w := read(t, files{"0.wld": plainRoom + "$", filepath.Base(name): data[:end]})
			if len(w.Broken)+len(cases(w, "files with no closing"))+len(cases(w, "scripts and quests in a format")) == 0 {
				t.Errorf("%s cut to %d bytes was read without a word", name, end)
			}
		}
	}
}

func TestIndexesAndDuplicates(t *testing.T) {
	t.Parallel()
	w := read(t, files{
		"wld/index": "1.wld\n../../elsewhere.wld\n2.wld\n$\n",
		"wld/1.wld": plainRoom + "$\n#7\n",
		"wld/2.wld": strings.Replace(plainRoom, "Hall", "Copy", 1) + "$",
		"wld/3.wld": "never read",
	})
	if len(w.Rooms.All) != 1 || w.Rooms.All[0].Name != "Hall" {
		t.Errorf("got rooms %v, want only the hall", w.Rooms.All)
	}
	for kind, want := range map[string]string{
		"files that the index lists": "wld/index:2:", "files that the index does not": "wld/3.wld:1:",
		"files with records after": "wld/1.wld:7:", "numbers used twice": "wld/2.wld:1: #1 is also at wld/1.wld:1",
	} {
		if got := cases(w, kind); len(got) != 1 || !strings.HasPrefix(got[0], want) {
			t.Errorf("%s: got %q, want %q", kind, got, want)
		}
	}
}

func TestAnOldShop(t *testing.T) {
	t.Parallel()
	src := sampleFiles(t)
	src["shp/40.shp"] = "#1~\n4000\n-1\n4003\n-1\n-1\n0.5\n2.0\n0\n0\n0\n0\n0\n" + strings.Repeat("%s No.~\n", 7) + "0\n0\n4000\n0\n4002\n0\n28\n0\n0\n$~\n"
	shop := load(t, convert(t, read(t, src), Options{})).NPCs["eelmarket:mother-tench"].Shop
	want := []def.ItemID{"eelmarket:notched-cutlass", "eelmarket:eel-pie", "eelmarket:sack"}
	if !slices.Equal(shop.Sells, want) || shop.Markup != 100 || shop.Pays != 0 {
		t.Errorf("got %+v, want it to sell %v at cost and buy nothing", shop, want)
	}
}

func TestALockNeedsAKeyThatCanBeHad(t *testing.T) {
	t.Parallel()
	for why, edit := range map[string][3]string{
		"it never spawns":          {"zon/40.zon", "G 1 4002", "* 1 4002"},
		"it cannot be picked up":   {"obj/40.obj", "18 0 0 0 0 a", "18 0 0 0 0 0"},
		"its bearer cannot be hit": {"mob/40.mob", "dm 0", "dms 0"},
	} {
		src := sampleFiles(t)
		src[edit[0]] = strings.Replace(src[edit[0]], edit[1], edit[2], 1)
		world := load(t, convert(t, read(t, src), Options{}))
		if world.Rooms["eelmarket:smugglers-cellar"].Exits[def.Up].Door.Locked || world.Items["eelmarket:sea-chest"].Container.Key != "" {
			t.Errorf("a lock wants the brass key, though %s", why)
		}
	}
}

func TestEverySpellWorksInABareGameToo(t *testing.T) {
	t.Parallel()
	var objects strings.Builder
	for number := range 60 {
		fmt.Fprintf(&objects, "#%d\nvial~\na vial~\n~\n~\n10 0 a\n1 %[1]d 0 0\n1 1 0\n", number)
	}
	result, err := Convert(read(t, files{"1.wld": plainRoom, "1.obj": objects.String()}), Options{Rules: new(def.Rules)}, quiet)
	if err != nil {
		t.Fatal(err)
	}
	game := files{"rules/a.yaml": "world: {haven: start:room}\nclasses: {hand: {about: One.}}\n", "areas/start.yaml": "area: start\nrooms: {room: {name: Room, haven: true}}\n"}
	for _, f := range result.Files {
		game[f.Path] = string(f.YAML)
	}
	world, problems := content.Load(content.Source{Stock: contenttest.Stock(), Vocabulary: contenttest.Vocabulary(), Dir: game.fs(), Bare: true})
	if world == nil || world.Items["zone-1:vial-37"].Use.Effects[0] != "sanctuary" {
		t.Errorf("spell 36 is not sanctuary: %v", problems)
	}
}

func TestWhatOtherServersAddIsSkippedAndCounted(t *testing.T) {
	t.Parallel()
	clean := sampleFiles(t)
	want := convert(t, read(t, clean), Options{})
	for what, edit := range map[string][3]string{
		"numbers after the weight":  {"obj/40.obj", "8 600 10 0 0\n", "8 600 10 0 0\n0 100 0 0 0 0 0 0 0\n"},
		"numbers after the values":  {"obj/40.obj", "0 1 8 3\n", "0 1 8 3\n0 0 0 0\n"},
		"a few after the values":    {"obj/40.obj", "0 1 8 3\n", "0 1 8 3\n7 2\n"},
		"more values":               {"obj/40.obj", "0 1 8 3\n", "0 1 8 3 0 5 0 0\n"},
		"a tag in an object":        {"obj/40.obj", "A\n13 10\n", "L 12\nC\n4 1\nA\n13 10\n"},
		"a block in a room":         {"wld/40.wld", "E\nfont eels~", "C\n12 -40\nE\nfont eels~"},
		"a block with text in it":   {"wld/40.wld", "E\nfont eels~", "O\nYou see a way out.\n~\nportal~\n0 0 100\nE\nfont eels~"},
		"a line after a room's end": {"wld/40.wld", "S\nT 4000\n", "S\nZ 3\nT 4000\n"},
		"a line after a mob":        {"mob/41.mob", "4 4 0\n", "4 4 0\n3 14\n"},
		"numbers in a zone's head":  {"zon/41.zon", "4199 30 1\n", "4199 30 1 7 -1\n"},
	} {
		src := maps.Clone(clean)
		src[edit[0]] = strings.Replace(src[edit[0]], edit[1], edit[2], 1)
		w := read(t, src)
		if got := convert(t, w, Options{}); !maps.Equal(got, want) || len(cases(w, "lines and blocks")) != 1 {
			t.Errorf("%s: counted %q, and the areas are the same: %t", what, cases(w, "lines and blocks"), maps.Equal(got, want))
		}
	}
}

func TestAnIndexCanHaveItsFilesExtension(t *testing.T) {
	t.Parallel()
	for _, folder := range []string{"", "wld/"} {
		w := read(t, files{folder + "index.wld": "1.wld\n$\n", folder + "1.wld": plainRoom + "$", folder + "2.wld": "never read"})
		if len(w.Rooms.All) != 1 || len(w.Broken) > 0 {
			t.Errorf("in %q: got %d rooms and %v", folder, len(w.Rooms.All), w.Broken)
		}
	}
}

func TestTheServersSourceNamesItsProcedures(t *testing.T) {
	t.Parallel()
	const source = "ASSIGNMOB(4002, snake); /* ASSIGNMOB(4001, thief); */\nASSIGNOBJ(4005, bank);\nASSIGNMOB(4100, puff);"
	w, err := diku.ReadCircle(sampleFiles(t).fs(), source, quiet)
	if err != nil {
		t.Fatal(err)
	}
	world := load(t, convert(t, w, Options{}))
	if goose := world.NPCs["eelmarket:goose"]; len(goose.Abilities) != 1 || goose.Abilities[0].Effect != "poison" || !world.Rooms["eelmarket:smugglers-cellar"].Bank {
		t.Errorf("the goose has %+v, or the cellar is no bank", goose.Abilities)
	}
	if lost := cases(w, "special procedures"); len(lost) != 1 || !strings.Contains(lost[0], "puff") {
		t.Errorf("lost %q, want only puff", lost)
	}
}

func TestJoiningAGame(t *testing.T) {
	t.Parallel()
	game := files{"areas/home.yaml": "area: eelmarket\nrooms:\n  yard: {name: Yard, exits: {north: shed}}\n  shed: {name: Shed}\n"}
	options := Options{Reserved: []def.AreaID{"eelmarket"}, Join: load(t, game).Rooms["eelmarket:yard"]}
	maps.Copy(game, convert(t, read(t, sampleFiles(t)), options))
	if exit := load(t, game).Rooms["eelmarket:yard"].Exits[def.East]; exit == nil || exit.To != "eelmarket-2:ferry-chapel" {
		t.Errorf("east of the yard is %+v, want the chapel", exit)
	}
}
