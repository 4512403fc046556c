package importer

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
)

const roomsInZone = 65

// generate makes an untidy world: a third of its exits are one-way, lead nowhere or disagree with their way back.
func generate(zones int) files {
	random := rand.New(rand.NewPCG(1, 2))
	names := strings.Fields("Lane Null No 12 Crypt:East #Hash [Ward] Caf\xe9 @RForge@n *Star 'Quoted' Field")
	name := func() string { return names[random.IntN(len(names))] }
	const description = "   The way runs on between walls of dry stone, past a trough and a thorn tree\n" +
		"that leans away from the wind.  Somebody has left a gate off its hinges, and\n" +
		"the sheep have made a path of their own through the gap.\n~\n"
	world := files{}
	for z := 1; z <= zones; z++ {
		var wld, mob, obj, zon strings.Builder
		base := z * 100
		fmt.Fprintf(&zon, "#%d\nSomeone~\n%s~\n%d %d 20 2\n", z, name(), base, base+99)
		for i := range roomsInZone {
			fmt.Fprintf(&wld, "#%d\nThe %s~\n%s%d %d 0 0 0 %d\n", base+i, name(), description, z, random.IntN(32), random.IntN(10))
			for way, to := range []int{i - 8, i + 1, i + 8, i - 1} {
				to += base
				if random.IntN(6) == 0 {
					to = 100 + random.IntN(zones*100)
				}
				door := max(0, random.IntN(20)-15)
				fmt.Fprintf(&wld, "D%d\n~\n%s~\n%d %d %d\n", way, name(), door, base+random.IntN(30), to)
				if door > 0 {
					fmt.Fprintf(&zon, "D 0 %d %d %d\n", base+i, way, random.IntN(3))
				}
			}
			fmt.Fprintf(&wld, "E\n%s~\n%s\n~\nS\n", name(), name())
		}
		for i := range 20 {
			fmt.Fprintf(&mob, "#%d\n%s~\n%s~\nIt is here.\n~\n%s%d 0 0 S\n%d 10 0 3d8+%d 2d4+1\n%d 0\n8 8 1\n",
				base+i, name(), name(), description, random.IntN(8192), random.IntN(35), random.IntN(900), random.IntN(5000))
		}
		for i := range 25 {
			fmt.Fprintf(&obj, "#%d\n%s~\n%s~\nIt lies here.~\n~\n%d 0 %d\n%d %d %d %d\n5 100 0\nA\n%d 2\n",
				base+i, name(), name(), i, random.IntN(1<<15), random.IntN(20), random.IntN(50), base+random.IntN(25), random.IntN(15), random.IntN(25))
		}
		for range 30 {
			here, thing := base+random.IntN(roomsInZone), func() int { return base + random.IntN(25) }
			fmt.Fprintf(&zon, "M 0 %d 3 %d\nE 1 %d 9 16\nO 0 %d 9 %[2]d\nP 1 %[5]d 9 %d\n", base+random.IntN(20), here, thing(), thing(), thing(), base+15)
		}
		zon.WriteString("S\n")
		shp := fmt.Sprintf("CircleMUD v3.0 Shop File~\n#%d~\n%[1]d\n%d\n-1\n1.1\n0.9\n5\n-1\n%s0\n0\n%[1]d\n0\n-1\n0\n28\n0\n0\n",
			base, base+5, strings.Repeat("%s No.~\n", 7))
		for kind, data := range map[string]string{"shp": shp, "wld": wld.String(), "mob": mob.String(), "obj": obj.String(), "zon": zon.String()} {
			world[fmt.Sprintf("%s/%d.%[1]s", kind, z)] = data + "$\n"
		}
	}
	return world
}

func TestEveryExitLeadsWhereItDid(t *testing.T) {
	t.Parallel()
	w := read(t, generate(6))
	areas := convert(t, w, Options{})
	world := load(t, areas)

	ids := map[diku.Vnum]def.RoomID{}
	for id, room := range world.Rooms {
		if room.Number != nil {
			ids[diku.Vnum(*room.Number)] = id
		}
	}
	for _, r := range w.Rooms.All {
		for way := range def.Directions {
			was, got := r.Exits[way], world.Rooms[ids[r.Vnum]].Exits[way]
			switch {
			case was == nil || ids[was.To] == "":
				if got != nil {
					t.Errorf("#%d gained an exit %s", r.Vnum, way)
				}
			case got == nil || got.To != ids[was.To] || got.Hidden != was.Hidden || was.Door && got.Door == nil:
				t.Errorf("#%d %s: got %+v, want %+v", r.Vnum, way, got, was)
			}
		}
	}
}

var trials = flag.Int("trials", 40, "how many worlds TestOddValuesStillLoad tries")

// TestOddValuesStillLoad changes words and keeps the layout, so it gets deeper than the fuzzer.
func TestOddValuesStillLoad(t *testing.T) {
	t.Parallel()
	numbers := strings.Fields("-1 0 1 2 3 4 5 9 10 15 17 19 20 33 65535 4000 4001 4002 4005 4006 4101 2147483647 -99999999999")
	words := []string{"", "no", "null", "<<", "- x:", "{a}", "#", "'", `"`, "\t", "\n", "\n\n    ", "\u00a0", "\u0085", "\ufeff", "\xff", "😀", "@r", "%", "1.10", strings.Repeat("long ", 40)}
	token := regexp.MustCompile(`\b\d+\b|\b[A-Za-z]{3,}\b`)
	sample := sampleFiles(t)
	for trial := range uint64(*trials) {
		random, src := rand.New(rand.NewPCG(trial, 0)), files{"0.wld": plainRoom}
		for _, name := range slices.Sorted(maps.Keys(sample)) {
			src[path.Base(name)] = token.ReplaceAllStringFunc(sample[name], func(old string) string {
				switch {
				case random.IntN(6) > 0:
					return old
				case old[0] <= '9':
					return numbers[random.IntN(len(numbers))]
				default:
					return words[random.IntN(len(words))]
				}
			})
		}
		w := read(t, src)
		w.Broken = nil
		load(t, convert(t, w, Options{}))
	}
}

// FuzzImport holds that whatever can be read gives areas that load.
func FuzzImport(f *testing.F) {
	sample := sampleFiles(f)
	f.Add(sample["wld/40.wld"], sample["mob/40.mob"], sample["obj/40.obj"], sample["zon/40.zon"], sample["shp/40.shp"], sample["trg/40.trg"])
	f.Add(sample["wld/41.wld"], sample["mob/41.mob"], sample["obj/41.obj"], sample["zon/41.zon"], "", "")
	reserved := stockAreas(f)
	f.Fuzz(func(t *testing.T, wld, mob, obj, zon, shp, trg string) {
		w := read(t, files{"0.wld": plainRoom, "1.wld": wld, "1.mob": mob, "1.obj": obj, "1.zon": zon, "1.shp": shp, "1.trg": trg})
		w.Broken = nil
		load(t, convert(t, w, Options{Reserved: reserved}))
	})
}

func BenchmarkImport200Zones(b *testing.B) {
	src := generate(200)
	var areas files
	for b.Loop() {
		areas = convert(b, read(b, src), Options{})
	}
	if rooms := len(load(b, areas).Rooms) - len(load(b, nil).Rooms); rooms < 200*roomsInZone {
		b.Errorf("%d rooms loaded, want %d", rooms, 200*roomsInZone)
	}
}

func stockAreas(tb testing.TB) []def.AreaID {
	tb.Helper()
	return slices.Collect(maps.Keys(load(tb, nil).Areas))
}
