package e2e

import (
	"context"
	"flag"
	"io"
	"math"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

var soak = flag.Duration("soak", 1500*time.Millisecond, "how long to play while watching for leaks")

const mebibyte = 1 << 20

// gauges reads a server's metrics.
type gauges struct {
	t   *testing.T
	url string
}

// startWatched is start, with metrics.
func startWatched(t *testing.T, dir string, flags ...string) (*server, gauges) {
	t.Helper()
	s := start(t, dir, append(flags, "--metrics=127.0.0.1:0")...)
	return s, gauges{t, "http://" + s.listener("metrics") + "/metrics"}
}

func (g gauges) read(name string) float64 {
	g.t.Helper()
	_, page := get(g.t, g.url)
	found := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindStringSubmatch(page)
	if found == nil {
		g.t.Fatalf("there is no metric %s", name)
	}
	value, err := strconv.ParseFloat(found[1], 64)
	must(g.t, err)
	return value
}

// outsideGo is the resident MiB that Go's runtime does not account for: the program itself, and all that SQLite holds.
func (g gauges) outsideGo() float64 {
	g.t.Helper()
	held := g.read("go_memstats_sys_bytes") - g.read("go_memstats_heap_released_bytes")
	return (g.read("process_resident_memory_bytes") - held) / mebibyte
}

// awaitAtMost waits for a gauge to come down.
func (g gauges) awaitAtMost(name string, most float64) {
	g.t.Helper()
	for deadline := time.Now().Add(patience); g.read(name) > most; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			g.t.Fatalf("%s stays at %v, want at most %v", name, g.read(name), most)
		}
	}
}

// TestSoak plays, comes, goes and reloads at ten times the game's speed, and checks that nothing piles up.
func TestSoak(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.CopyFS(filepath.Join(dir, "areas"), os.DirFS("../../tools/randomplay/testdata/areas")))
	s, gauges := startWatched(t, dir, onlyGear(t), "--tick=10ms")
	admin := s.create("Zed")
	admin.send("claim " + s.claimCode)
	admin.ask("reload", "(?i)nothing")
	admin.send("quit")
	gauges.awaitAtMost("mud_connections", 0)
	goroutines, files := gauges.read("go_goroutines"), gauges.read("process_open_fds")

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var visitors sync.WaitGroup
	visitors.Go(func() {
		visit(ctx, s.telnet, "", "Zed", 500*time.Millisecond, []string{"reload", "load gear:bomb;drop all", "who"})
	})
	for letter := 'a'; letter < 'a'+24; letter++ {
		name := "Soak" + string(letter)
		s.create(name).conn.Close()
		// Compression takes a mebibyte, so a changing number of such links would hide a leak.
		options := []string{"", wantGMCP, wantGMCP + wantCompression}[letter%3]
		visitors.Go(func() { visit(ctx, s.telnet, options, name, 200*time.Millisecond, pastimes()) })
	}
	// The heap rises and falls with each collection, so its low point is what is really held.
	var lows, outside []float64
	for range 6 {
		low := math.Inf(1)
		for end := time.Now().Add(*soak / 6); time.Now().Before(end); time.Sleep(min(*soak/30, 500*time.Millisecond)) {
			low = min(low, gauges.read("go_memstats_heap_alloc_bytes")/mebibyte)
		}
		beyond := gauges.outsideGo()
		lows, outside = append(lows, low), append(outside, beyond)
		t.Logf("heap %.1f MiB, resident %.1f MiB with %.1f outside Go, %.0f goroutines, %.0f commands so far",
			low, gauges.read("process_resident_memory_bytes")/mebibyte, beyond, gauges.read("go_goroutines"), gauges.read("mud_command_seconds_count"))
	}
	stop()
	visitors.Wait()

	gauges.awaitAtMost("mud_connections", 0)
	gauges.awaitAtMost("go_goroutines", goroutines+2)
	// The database keeps up to four readers, with two files each.
	gauges.awaitAtMost("process_open_fds", files+8)
	t.Logf("goroutines went from %.0f to %.0f, and open files from %.0f to %.0f", goroutines, gauges.read("go_goroutines"), files, gauges.read("process_open_fds"))
	s.stop()
	// Loot that nobody collects goes to lockers and stays, at under a kibibyte an item.
	items := len(readDatabase(t, dir).Items)
	t.Logf("the game has %d items", items)
	// A short run sees too few collections to judge the heap by.
	if warm, last := lows[1], lows[len(lows)-1]; *soak >= time.Minute && last > warm+1+float64(items)/1024 {
		t.Errorf("the heap grew from %.1f MiB to %.1f", warm, last)
	}
	// SQLite's page caches fill as the database grows: 16 MiB for the writer, and 2 for each reader.
	const pageCaches = 16 + 4*2
	if warm, last := outside[1], outside[len(outside)-1]; *soak >= time.Minute && last > warm+pageCaches {
		t.Errorf("memory outside Go grew from %.1f MiB to %.1f", warm, last)
	}
}

func pastimes() []string {
	return strings.Split("north,south,east,west,north,look,look,score,inventory,scan,who,help,say hello,kill rat,kill wolf,kill crab,kill soak,"+
		"shoot,shoot fire north,stop,flee,shield,climb up,climb down,get all,get all from corpse,drop all,buy bomb,throw bomb,sell all,"+
		"deposit all,withdraw 30,give all to soak,use 1,open chest,get all from chest,tell soaka hello,map,quit", ",")
}

// visit logs in, types for a while and drops the link, again and again. It keeps nothing that it reads.
func visit(ctx context.Context, address, options, name string, pace time.Duration, lines []string) {
	for ctx.Err() == nil {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
		if err != nil {
			return // the test finds out if the server is gone
		}
		go io.Copy(io.Discard, conn) //nolint:errcheck // it ends with the connection
		line := options + "connect " + name + " " + password
		for left := rand.N(80); left >= 0 && err == nil && ctx.Err() == nil; left-- {
			_, err = io.WriteString(conn, line+"\r\n")
			line = lines[rand.N(len(lines))]
			time.Sleep(rand.N(2 * pace))
		}
		conn.Close()
	}
}

// These are telnet's IAC DO GMCP, with a subscription, and IAC DO MCCP2.
const (
	wantGMCP        = "\xff\xfd\xc9\xff\xfa\xc9Core.Supports.Set [\"Char 1\", \"Room 1\", \"Comm 1\"]\xff\xf0"
	wantCompression = "\xff\xfd\x56"
)
