// Package clienttest finds the real clients that tests drive.
package clienttest

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Find returns a program's path. If it is missing the test is skipped, or fails in CI.
func Find(tb testing.TB, program string) string {
	tb.Helper()
	for _, name := range []string{program, filepath.Join("/usr/games", program), filepath.Join("/usr/sbin", program)} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		tb.Fatalf("%s must be installed in CI", program)
	}
	tb.Skipf("%s is not installed", program)
	return ""
}
