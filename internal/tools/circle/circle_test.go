package circle

import (
	"flag"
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

func read(tb testing.TB, src files) *World {
	tb.Helper()
	w, err := Read(src.fs(), quiet)
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

// convert gives the area files of a world that has no broken records.
func convert(tb testing.TB, w *World, options Options) files {
	tb.Helper()
	if len(w.Broken) > 0 {
		tb.Fatal(w.Broken)
	}
	result, err := w.Convert(options, quiet)
	if err != nil {
		tb.Fatal(err)
	}
	areas := files{}
	for _, f := range result.Files {
		areas["areas/"+string(f.Area)+".yaml"] = string(f.YAML)
	}
	return areas
}

func load(tb testing.TB, areas files) *def.Content {
	tb.Helper()
	world, problems := content.Load(content.Source{Stock: contenttest.Stock(), Dir: areas.fs()})
	if len(problems) > 0 {
		tb.Fatalf("%v\n%.4000s", problems, slices.Collect(maps.Values(areas)))
	}
	return world
}

func TestSampleWorld(t *testing.T) {
	t.Parallel()
	w := read(t, sampleFiles(t))
	got := convert(t, w, Options{})
	load(t, got)
	got["report.txt"] = w.Report.Summary(true)
	for name, data := range got {
		file := filepath.Join("testdata", "want", filepath.Base(name))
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

func TestFilesAsTheyAreFound(t *testing.T) {
	t.Parallel()
	clean := sampleFiles(t)
	clean["wld/40.wld"] = strings.Replace(clean["wld/40.wld"], "Goose Meadow", "Pré des Oies", 1)
	want := convert(t, read(t, clean), Options{})
	if !strings.Contains(want["areas/eelmarket.yaml"], "pre-des-oies: # 4004\n    name: Pré des Oies") {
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
		{"1.mob", "#2\na~\nb~\n~\n~\n0 0 0 S\n1 2 3 many 1d2+0\n0 0\n8 8 0\n$", `1.mob:7: mob #2: expected dice such as 2d6+10, but found "many"`},
		{"1.mob", "#2\na~\nb~\n~\n~\n0 0 0 E\n1 2 3 1d1+1 1d2+0\n0 0\n8 8 0\n$", "1.mob:10: mob #2: expected the E that ends a mob"},
		{"1.obj", "#2\na~\nb~\n~\n~\n5 0 1\n0 1\n", "1.obj:7: object #2: expected the four values"},
		{"1.zon", "#1\nZ~\n199 1 2\nM 0 1\n", "1.zon:4: zone #1: the M command needs 4 numbers"},
		{"1.shp", "CircleMUD v3.0 Shop File~\n#1~\n5\n", "1.shp:3: shop #1: the file ends before a ware's number"},
	} {
		w := read(t, files{"0.wld": plainRoom, c.file: c.data})
		if len(w.Broken) != 1 || !strings.HasPrefix(w.Broken[0].Error(), c.want) {
			t.Errorf("got %v, want %s", w.Broken, c.want)
		}
		if strings.Contains(c.data, "#3\n") && w.rooms.byVnum[3] == nil {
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
			if len(w.Broken)+len(w.Report.notes[unfinished]) == 0 {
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
	if len(w.rooms.all) != 1 || w.rooms.all[0].name != "Hall" {
		t.Errorf("got rooms %v, want only the hall", w.rooms.all)
	}
	for kind, want := range map[loss]string{
		absent: "wld/index:2:", unlisted: "wld/3.wld:1:", afterEnd: "wld/1.wld:7:", duplicate: "wld/2.wld:1: #1 is also at wld/1.wld:1",
	} {
		if got := w.Report.notes[kind]; len(got) != 1 || !strings.HasPrefix(got[0], want) {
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

func TestEverySpellNamesAStockEffect(t *testing.T) {
	t.Parallel()
	effects, use := load(t, nil).Rules.Effects, new(def.Use)
	for number := range 100 {
		cast(use, number, true)
	}
	for _, id := range slices.Concat(use.Effects, use.Cures) {
		if effects[id] == nil {
			t.Errorf("there is no effect %q", id)
		}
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
