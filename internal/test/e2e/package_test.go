package e2e

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var packages = flag.Bool("packages", false, "build a release, and play it outside the checkout")

func TestPackages(t *testing.T) {
	if !*packages {
		t.Skip("needs -packages")
	}
	root := repositoryRoot(t)
	built := strings.Split(strings.TrimSpace(stdout(t, command(filepath.Join(root, "packaging", "release"), root, t.TempDir()))), "\n")
	if len(built) != 2 {
		t.Fatalf("built %q, want a tarball and a .deb", built)
	}
	play := func(program, dir string) {
		s := startProgram(t, program, dir)
		ann := s.create("Ann")
		ann.ask("look", "Exits:")
		ann.send("quit")
		ann.expectEnd()
		s.stop()
	}

	unpacked := t.TempDir()
	stdout(t, command("tar", unpacked, "-xzf", built[0], "--strip-components=1"))
	play(filepath.Join(unpacked, "mud"), t.TempDir())

	system := t.TempDir()
	stdout(t, command("dpkg-deb", system, "--extract", built[1], "."))
	unit, err := os.ReadFile(filepath.Join(system, "usr/lib/systemd/system/cragwood.service"))
	must(t, err)
	started := regexp.MustCompile(`(?m)^ExecStart=(\S+) --dir (\S+)$`).FindStringSubmatch(string(unit))
	if started == nil {
		t.Fatalf("the unit starts no game:\n%s", unit)
	}
	dir := filepath.Join(system, started[2])
	must(t, os.MkdirAll(dir, 0o750))
	play(filepath.Join(system, started[1]), dir)
}
