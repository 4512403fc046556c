package e2e

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var outside = flag.Bool("outside", false, "build programs of one's own outside the checkout, and run them")

// outsideFolder returns an empty folder to build in.
func outsideFolder(t *testing.T) string {
	t.Helper()
	if !*outside {
		t.Skip("it builds several programs; run it with -outside")
	}
	return t.TempDir()
}

// runScript runs shell commands with no network, and returns the folder that they end in.
// They find the checkout where it is and not at ../cragwood, since a new path would miss the build cache.
func runScript(t *testing.T, dir, script string) string {
	t.Helper()
	script = strings.ReplaceAll(script, "../cragwood", `"$CHECKOUT"`)
	cmd := command("bash", dir, "-ec", "{\n"+script+"\n} >&2; pwd")
	cmd.Env = append(cmd.Env, "GOPROXY=off", "GOSUMDB=off", "CHECKOUT="+repositoryRoot(t))
	return strings.TrimSpace(stdout(t, cmd))
}

// TestOutsideTutorial does what each block of the tutorial says: it runs
// commands, saves a file whose first line names it, and types a session.
func TestOutsideTutorial(t *testing.T) {
	t.Parallel()
	dir := outsideFolder(t)
	page, err := os.ReadFile(moduleRoot + "/docs/extending.md")
	must(t, err)
	var (
		blocks   = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
		fileName = regexp.MustCompile(`^(?://|#) (\S+\.\w+)\n`)
		s        *server
		ann      *player
	)
	for _, block := range blocks.FindAllStringSubmatch(string(page), -1) {
		language, body := block[1], block[2]
		switch name := fileName.FindStringSubmatch(body); {
		case name != nil:
			writeFile(t, filepath.Join(dir, name[1]), body)
		case language == "sh":
			script, serves := strings.CutSuffix(body, "\n./mud\n")
			dir = runScript(t, dir, script)
			if serves {
				s = startProgram(t, filepath.Join(dir, "mud"), dir)
				ann = s.dial("Ann")
			}
		case strings.HasPrefix(body, "> "):
			ann.follow(strings.ReplaceAll(body, "CODE", s.claimCode))
		default:
			t.Fatalf("cannot follow this block:\n%s", body)
		}
	}
	if s == nil {
		t.Fatal("the tutorial starts no game")
	}
	s.stop()
}

// follow types each line of a session that starts with "> ", and expects the others.
func (p *player) follow(session string) {
	p.t.Helper()
	for line := range strings.SplitSeq(strings.TrimSpace(session), "\n") {
		if typed, ok := strings.CutPrefix(line, "> "); ok {
			p.send(typed)
		} else {
			p.expect(regexp.QuoteMeta(line))
		}
	}
}

// brittleMain is the fishing example's main, with a second extension that has a bug.
const brittleMain = `package main

import (
	"cragwood"
	"cragwood/ext"
)

func main() {
	boast := ext.Verb{Name: "boast", Help: "Panic.", Run: func(c *ext.Call) error {
		record.Of(c.Player).Caught = 99
		panic("a tall tale")
	}}
	cragwood.Main(fishing(), ext.Extension{Name: "brittle", Verbs: []ext.Verb{boast}})
}
`

func TestOutsideFishing(t *testing.T) {
	t.Parallel()
	source := filepath.Join(outsideFolder(t), "fishing")
	must(t, os.CopyFS(source, os.DirFS(moduleRoot+"/examples/fishing")))
	writeFile(t, filepath.Join(source, "main.go"), brittleMain)
	runScript(t, source, "go mod edit -replace cragwood=../cragwood; go build -o fishing .")

	dir, fishing := newFolder(t), filepath.Join(source, "fishing")
	program := filepath.Join(dir, "mud")
	install := func(build string) {
		must(t, os.Symlink(build, program+".new"))
		must(t, os.Rename(program+".new", program))
	}
	install(fishing)
	s := startProgram(t, program, dir)
	ann := s.admin("Ann")
	ann.ask("goto pond:bank; setstat me rope 100; fish", "You land a")
	s.kill()

	// At this tick a cast lasts for at least five seconds, which is time for a copyover.
	s = startProgram(t, program, dir, "--tick=100ms")
	ann = s.connect("Ann")
	ann.ask("creel", "You have caught 1")

	ann.ask("fish", "You cast a line")
	s.copyover(ann, "copyover is complete")
	ann.expect("You land a")
	creel := ann.ask("creel", `You have caught 2\. The heaviest was \d+ grams`)[0]

	s.mayPanic = true
	ann.ask("boast", "set back to its last save")
	s.log.expect(`(?s)the game panicked.*a tall tale`)
	ann.ask("creel", creel)

	// The extension goes with a line still in the water, and the stock program saves Ann again.
	ann.ask("fish", "You cast a line")
	install(binary(t))
	s.copyover(ann, "copyover is complete")
	s.log.expect(`fishing\.bite`)
	ann.ask("creel", `"creel"`)
	ann.send("setstat me coin 77")
	equal(t, "Ann's coin", ann.coin(), 77)
	s.stop()

	s = startProgram(t, program, dir)
	ann = s.connect("Ann")
	install(fishing)
	s.copyover(ann, "copyover is complete")
	ann.ask("creel", creel)
	ann.ask("drop fish", "You drop a")
	s.stop()
}
