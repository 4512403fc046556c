package importer

import (
	"maps"
	"os"
	"strings"
	"testing"

	"cragwood/internal/tools/importer/diku"
)

func romFiles(tb testing.TB) files {
	tb.Helper()
	sample := files{}
	for _, name := range []string{"area.lst", "orchard.are", "lane.are"} {
		data, err := os.ReadFile("testdata/rom/" + name)
		if err != nil {
			tb.Fatal(err)
		}
		sample[name] = strings.ReplaceAll(string(data), "\r", "")
	}
	return sample
}

func readROM(tb testing.TB, src files, name string) *diku.World {
	tb.Helper()
	w, err := diku.ReadROM(src.fs(), name, quiet)
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

func TestSampleROMWorld(t *testing.T) {
	t.Parallel()
	checkSample(t, readROM(t, romFiles(t), "."), "want-rom")
}

func TestOneAreaFileByItself(t *testing.T) {
	t.Parallel()
	w := readROM(t, romFiles(t), "orchard.are")
	world := load(t, convert(t, w, Options{}))
	if world.Rooms["orchard:press-house"] == nil || world.Areas["lane"] != nil || len(cases(w, "special procedures for records")) != 1 {
		t.Errorf("want the orchard alone, and the drake's procedure counted:\n%s", w.Report.Summary(true))
	}
}

func TestAreaFilesAsTheyAreFound(t *testing.T) {
	t.Parallel()
	clean := romFiles(t)
	want := convert(t, readROM(t, clean, "."), Options{})
	replace := func(pairs ...string) func(string, string) (string, string) {
		return func(name, data string) (string, string) { return name, strings.NewReplacer(pairs...).Replace(data) }
	}
	for variant, change := range map[string]func(name, data string) (string, string){
		"CRLF":            replace("\n", "\r\n"),
		"trailing spaces": replace("\n", " \n"),
		"no closing #$":   replace("#$\n", ""),
		"an editor's head": replace("#AREA\norchard.are~\nThe Orchard~\n{ 5 20} Pippin  The Orchard~\n3000 3099",
			"#AREADATA\nName The Orchard~\nBuilders None~\nVNUMs 3000 3099\nCredits { 5 20} Pippin  Apples~\nEnd"),
		"ROM 2.3's numbers": replace("stand stand female 500", "8 8 2 500", "weapon 0 AN\naxe 2 4 chop C", "5 0 AN\n5 2 4 25 4", "1d6+2 sting", "1d6+2 26"),
		"more flags":        replace("ABF H -300 0", "ABF H 0 AHMV -300 0"),
		"dice on a line":    replace("10 2 2d8", "10 2\n100 0 0 0 2d8"),
		"an added block":    replace("H 150 M 150", "T\nhello~\nThe press groans.~\n0 0 0", "A\n19 1", "Q\n4 4\nA\n19 1"),
		"an added section":  replace("#SHOPS", "#WEATHER\nRain 4\nEnd\n\n#SHOPS"),
		"whole server":      func(name, data string) (string, string) { return "area/" + name, data },
		"DOS":               func(name, data string) (string, string) { return strings.ToUpper(name), data + "\x1a" },
	} {
		src := files{}
		for name, data := range clean {
			name, data = change(name, data)
			src[name] = data
		}
		if got := convert(t, readROM(t, src, "."), Options{}); !maps.Equal(got, want) {
			t.Errorf("%s changes the result:\n%s", variant, got)
		}
	}
}

func TestABrokenAreaFileIsNamed(t *testing.T) {
	t.Parallel()
	for want, edit := range map[string][2]string{
		"orchard.are:37: mob #3001: expected dice":               {"2d8+110 1d1+99 1d6+2 sting\n4 4 4 8", "many\n4 4 4 8"},
		"orchard.are:125: room #3001: expected the area, flags":  {"Everything is sticky.\n~", "Everything is sticky."},
		"orchard.are:167: the M command needs 4 numbers":         {"M 0 3003 1 3001 1", "M 0 3003"},
		`orchard.are:1: expected a section, such as #ROOMS, but`: {"#AREA\n", "Dear all,\n#AREA\n"},
	} {
		src := romFiles(t)
		src["orchard.are"] = strings.Replace(src["orchard.are"], edit[0], edit[1], 1)
		if w := readROM(t, src, "."); len(w.Broken) != 1 || !strings.HasPrefix(w.Broken[0].Error(), want) || w.Rooms.Get(3002) == nil {
			t.Errorf("got %v, want %s, and the rest read", w.Broken, want)
		}
	}
}

// FuzzImportROM holds that whatever can be read gives areas that load.
func FuzzImportROM(f *testing.F) {
	sample := romFiles(f)
	f.Add(sample["orchard.are"])
	f.Add(sample["lane.are"])
	f.Fuzz(func(t *testing.T, area string) {
		w := readROM(t, files{"a.are": "#ROOMS\n" + plainRoom + "#0\n#$\n", "b.are": area}, ".")
		w.Broken = nil
		load(t, convert(t, w, Options{Reserved: stockAreas(t)}))
	})
}
