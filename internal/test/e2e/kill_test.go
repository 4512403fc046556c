package e2e

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"cragwood"
	"cragwood/internal/model/record"
	"cragwood/persistence"
)

var kills = flag.Int("kills", 4, "how often to kill the server in the middle of play")

// onlyGear is a flag that leaves out the built-in areas, for a folder that has its own haven.
func onlyGear(t *testing.T) string {
	t.Helper()
	names, err := fs.Glob(cragwood.Stock(), "areas/*.yaml")
	must(t, err)
	var areas []string
	for _, name := range names {
		if area := strings.TrimSuffix(path.Base(name), ".yaml"); area != "gear" {
			areas = append(areas, area)
		}
	}
	return "--leave-out=" + strings.Join(areas, ",")
}

// TestKillsLoseNothing has pairs of players go round a routine in which each move has a known result.
// After each kill, a pair's holdings must be exactly those of the last move that was reported, or of the one after.
func TestKillsLoseNothing(t *testing.T) {
	t.Parallel()
	dir, program, flags := t.TempDir(), binary(t), []string{onlyGear(t), "--tick=1ms"}
	pairs := newPairs(t, dir)
	s := startProgram(t, program, dir, flags...)
	admin := s.create("Zed")
	admin.send("claim " + s.claimCode)
	for _, p := range pairs {
		for _, name := range p.names {
			s.create(name)
		}
		admin.ask("grant "+p.names[0]+" admin", "is now")
		admin.ask(fmt.Sprint("setstat ", p.names[0], " coin ", p.held.purse[0]), "is now")
	}
	s.stop()
	kit := kitOf(readDatabase(t, dir))

	var unreported int
	for round := range *kills {
		ok := t.Run(fmt.Sprint("kill ", round+1), func(t *testing.T) {
			if round%10 == 1 {
				killWhileStarting(t, program, dir, flags)
			}
			s := startProgram(t, program, dir, append(flags, fmt.Sprint("--seed=", round))...)
			// A game minute, after which the absent leave memory, is 0.6 s at this tick.
			away := time.Duration(round%4/3) * 800 * time.Millisecond
			var playing sync.WaitGroup
			for _, p := range pairs {
				players := [2]*player{s.connect(p.names[0]), s.connect(p.names[1])}
				playing.Go(func() { p.play(s, players, away) })
			}
			time.Sleep(away + rand.N(150*time.Millisecond))
			s.kill()
			playing.Wait()

			saved := readDatabase(t, dir)
			for _, p := range pairs {
				found := p.holdingsIn(saved)
				if found == p.afterNextMove() {
					p.advance()
					unreported++
				} else if found != p.held {
					t.Errorf("%v were told of every move before %q\nwant %+v\ngot  %+v", p.names, p.next().line, p.held, found)
				}
			}
			if now := kitOf(saved); !reflect.DeepEqual(now, kit) {
				t.Errorf("the other items were\n%v\nand are now\n%v", kit, now)
			}
		})
		if !ok {
			return
		}
	}
	moves := 0
	for _, p := range pairs {
		moves += p.moves
	}
	t.Logf("%d kills and %d moves, of which %d were saved but not yet reported", *kills, moves, unreported)
}

// killWhileStarting strikes while the server may be recovering the database from the kill before.
func killWhileStarting(t *testing.T, program, dir string, flags []string) {
	t.Helper()
	process := command(program, dir, slices.Concat(testFlags(), flags)...)
	must(t, process.Start())
	time.Sleep(rand.N(60 * time.Millisecond))
	must(t, process.Process.Kill())
	_ = process.Wait() // it reports the kill
}

// readDatabase reads a copy, so that the next server has to recover the original by itself.
func readDatabase(t *testing.T, dir string) record.Saved {
	t.Helper()
	copies := t.TempDir()
	files, err := filepath.Glob(filepath.Join(dir, "data", "mud.db*"))
	must(t, err)
	for _, file := range files {
		content, err := os.ReadFile(file)
		must(t, err)
		writeFile(t, filepath.Join(copies, filepath.Base(file)), string(content))
	}
	store, err := persistence.Open(filepath.Join(copies, "mud.db"))
	must(t, err)
	defer store.Close()
	saved, err := store.Load()
	must(t, err)
	return saved
}

// kitOf is where each item is that the routine leaves alone.
func kitOf(saved record.Saved) map[record.Serial]record.Location {
	kit := map[record.Serial]record.Location{}
	for _, it := range saved.Items {
		if strings.HasPrefix(string(it.Def), "gear:") {
			kit[it.Serial] = it.At
		}
	}
	return kit
}
