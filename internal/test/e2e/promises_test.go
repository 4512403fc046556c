package e2e

import (
	"bytes"
	"flag"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var promises = flag.Bool("promises", false, "build each release from git history, and check that what worked with it still works")

// releases lists every release. Add one here when it is made, and never take one out.
func releases() []release {
	return []release{
		{commit: "6e62064", changedWalks: map[string]string{}},
	}
}

// release is a version that users have.
type release struct {
	commit string
	// changedWalks holds the walk-throughs in its "mud init" folder that a corrected
	// rule rightly fails: from a path such as areas/walks/mine-count.walk, to the reason.
	changedWalks map[string]string

	// source and program are set by built.
	source, program string
}

// TestReleases checks that programs written against a release keep working, and that what it stored opens whole.
func TestReleases(t *testing.T) {
	if !*promises {
		t.Skip("needs -promises")
	}
	for _, r := range releases() {
		t.Run(r.commit, func(t *testing.T) {
			r := r.built(t)
			t.Run("folder", r.checkFolder)
			t.Run("database", r.checkDatabase)
			t.Run("copyover", r.checkCopyover)
			t.Run("api", r.checkAPI)
			t.Run("commands", r.checkCommands)
			t.Run("settings", r.checkSettings)
		})
	}
}

func (r release) built(t *testing.T) release {
	t.Helper()
	root := repositoryRoot(t)
	if err := command("git", root, "cat-file", "-e", r.commit+"^{commit}").Run(); err != nil {
		t.Fatalf("cannot find the release %s in git history (%v). These checks need a full clone: in a shallow one, run \"git fetch --unshallow\".", r.commit, err)
	}
	r.source, r.program = t.TempDir(), filepath.Join(t.TempDir(), "mud")
	archive := filepath.Join(t.TempDir(), "release.tar")
	stdout(t, command("git", root, "archive", "--output", archive, r.commit))
	stdout(t, command("tar", r.source, "-xf", archive))
	// A flag that changes how packages compile, such as -trimpath, would compile SQLite again.
	stdout(t, command("go", r.source, "build", "-buildvcs=false", "-ldflags=-s", "-o", r.program, "./cmd/mud"))
	return r
}

func repositoryRoot(t *testing.T) string {
	t.Helper()
	return filepath.Dir(strings.TrimSpace(stdout(t, command("go", ".", "env", "GOMOD"))))
}

// stdout runs a command that must succeed.
func stdout(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var out, complaint bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &complaint
	if err := cmd.Run(); err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, &out, &complaint)
	}
	return out.String()
}

// initFolder returns a folder that the release's "mud init" has filled.
func (r release) initFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	stdout(t, command(r.program, dir, "init", "."))
	return dir
}

func (r release) checkFolder(t *testing.T) {
	t.Parallel()
	dir := r.initFolder(t)
	// This allows warnings, which is all that a new finding about an old file may be.
	mud(dir, "check").ends(t, 0, "Checked")

	walks, err := filepath.Glob(filepath.Join(dir, "areas", "walks", "*.walk"))
	must(t, err)
	if len(walks) == 0 {
		t.Fatal("the release wrote no walk-throughs")
	}
	report, err := command(binary(t), dir, "test").CombinedOutput()
	if err != nil && len(r.changedWalks) == 0 {
		t.Fatalf("mud test: %v. If a corrected rule rightly fails a walk-through, list it in releases().\n%s", err, report)
	}
	verdicts := map[string]string{}
	for _, line := range regexp.MustCompile(`(?m)^(ok|FAIL) +(\S+)`).FindAllStringSubmatch(string(report), -1) {
		verdicts[line[2]] = line[1]
	}
	for _, walk := range walks {
		name := "areas/walks/" + filepath.Base(walk)
		if _, changed := r.changedWalks[name]; !changed && verdicts[name] != "ok" {
			t.Errorf("%s did not pass. If a corrected rule rightly fails it, list it in releases().", name)
		}
	}
	for name, reason := range r.changedWalks {
		if verdicts[name] != "FAIL" || reason == "" {
			t.Errorf("%s is listed in releases(), so it must fail and have a reason", name)
		}
		t.Logf("%s is listed as changed: %s", name, reason)
	}
	if t.Failed() {
		t.Logf("mud test said:\n%s", report)
	}
}
