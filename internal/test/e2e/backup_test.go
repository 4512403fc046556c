package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

func TestAnOffSiteBackupBringsBackADugRoom(t *testing.T) {
	t.Parallel()
	dir, offSite := newFolder(t), filepath.Join(t.TempDir(), "copy.db")
	writeFile(t, filepath.Join(dir, "mud.yaml"), `backup_hook: cp "$BACKUP_FILE" `+offSite+"\n")
	s := start(t, dir)
	ann := s.admin("Ann")
	ann.ask("dig southwest shed:floor A damp shed", "shed:floor")
	ann.ask("goto shed:floor", "Exits:")
	ann.send("load proving:practice-sword", "drop practice")
	ann.ask("backup", `verified:\s+\S+-manual\.db`)
	s.log.expect("the backup hook has run")
	s.kill()

	elsewhere := filepath.Join(t.TempDir(), "new machine")
	mud(dir, "restore", offSite, "--dir", elsewhere).ends(t, 0, `Put back "areas/shed.yaml"`, `Put back "mud.yaml"`)
	s = start(t, elsewhere)
	s.log.expect(`restored from a backup.*copy\.db`)
	ann = s.connect("Ann")
	ann.ask("look", "(?s)A damp shed.*practice sword")
	ann.ask("audit restore", `\(shell\)`)
}

func TestOnlyAWholeBackupFromTheShellHoldsFiles(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	mud(s.dir, "backup", "plain.db").ends(t, 0)
	mud(s.dir, "backup", "--whole", "whole.db").ends(t, 0)
	s.kill()
	hut := filepath.Join(s.dir, "areas", "hut.yaml")
	writeFile(t, hut, "area: hut\n")
	mud(s.dir, "restore", "plain.db").ends(t, 0)
	mud(s.dir, "restore", "--database-only", "whole.db").ends(t, 0)
	mud(s.dir, "restore", "whole.db").ends(t, 0, `Removed "areas/hut.yaml"`, "removed are kept in")
}

func TestFailedJobsAreCounted(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t), "--metrics=127.0.0.1:0", "--backup-keep=1", "--backup-hook=echo no route; false")
	site, ann := "http://"+s.listener("metrics"), s.admin("Ann")
	ann.ask("backup", `(?s)verified.*did\s+not\s+succeed.*no route`)
	s.log.expect("no route")

	pipe := filepath.Join(s.dir, "areas", "pipe.walk")
	must(t, syscall.Mkfifo(pipe, 0o600))
	ann.ask("backup", `without\s+the\s+areas`)
	kept, err := os.ReadDir(filepath.Join(s.dir, "data", "backups"))
	must(t, err)
	equal(t, "backups, since one without the files displaces no other", len(kept), 2)

	writeFile(t, filepath.Join(s.dir, "mud.yaml"), "telent: 4000\n")
	ann.ask("copyover", `carries\s+on`)
	_, metrics := get(t, site+"/metrics")
	for _, series := range []string{"mud_backup_failures_total 1\n", "mud_backup_hook_failures_total 2\n", "mud_copyover_failures_total 1\n"} {
		equal(t, "has "+series, strings.Contains(metrics, series), true)
	}
	equal(t, "gauges of the disk above 0", len(regexp.MustCompile(`(?m)^mud_(database|disk_free)_bytes [1-9]`).FindAllString(metrics, -1)), 2)
}
