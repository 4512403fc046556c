// Package e2e tests the real binary, on a real database, through real sockets.
// The harness is main_test.go, server_test.go, player_test.go and stream_test.go.
package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

const (
	moduleRoot = "../../.."
	// binaryVariable holds the path of the program under test.
	binaryVariable = "E2E_BINARY"
)

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "e2e")
	if err == nil {
		defer os.RemoveAll(folder)
		err = build(filepath.Join(folder, "mud"))
	}
	if err != nil {
		panic(fmt.Sprint("building the program: ", err))
	}
	m.Run()
}

// build compiles the program, with the race detector if these tests have it.
func build(binary string) error {
	args := []string{"build", "-buildvcs=false", "-ldflags=-s", "-o", binary}
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race")
	}
	if output, err := exec.Command("go", append(args, moduleRoot+"/cmd/mud")...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return os.Setenv(binaryVariable, binary)
}

// binary returns the program's path. It lists the program's sources first,
// because go test repeats a cached result unless a test has seen them change.
func binary(t *testing.T) string {
	t.Helper()
	must(t, fs.WalkDir(os.DirFS(moduleRoot), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (name == "data" || name != "." && strings.HasPrefix(name, ".")) {
			return fs.SkipDir
		}
		return err
	}))
	return os.Getenv(binaryVariable)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
