package control

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

func TestRequestsReachTheGameHoweverLongItsPath(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"c", strings.Repeat("long", 50)} {
		folder := filepath.Join(t.TempDir(), name)
		if err := Send(t.Context(), folder, Request{}); err == nil || !strings.Contains(err.Error(), "cannot reach") {
			t.Errorf("with no game: got %v", err)
		}
		crashed, err := Listen(folder)
		if err != nil {
			t.Fatal(err)
		}
		crashed.Close()
		listener, err := Listen(folder)
		if err != nil {
			t.Fatal(err)
		}
		go Serve(t.Context(), listener, func(_ context.Context, a Request) error {
			if a.Name != "ann" || *a.Role != def.Builder {
				return errors.New("nobody is called " + a.Name)
			}
			return nil
		})

		if err := Send(t.Context(), folder, Request{ShellChange: gameio.ShellChange{Name: "ann", Role: new(def.Builder)}}); err != nil {
			t.Error(err)
		}
		if err := Send(t.Context(), folder, Request{ShellChange: gameio.ShellChange{Name: "bob"}}); err == nil || err.Error() != "nobody is called bob" {
			t.Errorf("got %v, want the game's refusal", err)
		}
		if info, err := os.Stat(folder); err != nil || info.Mode().Perm() != 0o700 {
			t.Errorf("the socket's folder is not private: %v, %v", info, err)
		}
	}
}

func TestAShellThatGoesAwayCancelsItsRequest(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	listener, err := Listen(folder)
	if err != nil {
		t.Fatal(err)
	}
	shell, kill := context.WithCancel(t.Context())
	ended := make(chan error)
	go Serve(t.Context(), listener, func(ctx context.Context, _ Request) error {
		kill()
		<-ctx.Done()
		ended <- ctx.Err()
		return ctx.Err()
	})
	if err := Send(shell, folder, Request{}); err == nil {
		t.Error("the shell was told of success")
	}
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("the request ended with %v, want it cancelled", err)
	}
}
