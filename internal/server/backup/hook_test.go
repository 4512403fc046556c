package backup

import (
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestTheHook(t *testing.T) {
	t.Parallel()
	dir, backup := t.TempDir(), filepath.Join(t.TempDir(), "it's; a $backup.db")
	write(t, backup)
	must(t, Hook{`cp "$BACKUP_FILE" copy`, dir, time.Minute}.Run(t.Context(), backup))
	if got := namesIn(t, dir); len(got) != 1 || got[0] != "copy" {
		t.Errorf("the hook left %q", got)
	}
	for hook, want := range map[Hook]string{
		{"seq 100000; echo no route >&2; exit 3", dir, time.Minute}: "100000\nno route",
		{"sleep 600 & wait", dir, 20 * time.Millisecond}:            "still running after 20ms",
	} {
		if err := hook.Run(t.Context(), backup); err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 2*maxHookOutput {
			t.Errorf("%s: got %v, want %q", hook.Command, err, want)
		}
	}
}
