package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

// progress says how far a long job has come: in place on a terminal, and otherwise with a line now and then.
type progress struct {
	out            io.Writer
	terminal       bool
	began, shownAt time.Time
}

func newProgress(out io.Writer) *progress {
	file, isFile := out.(*os.File)
	return &progress{out: out, terminal: isFile && term.IsTerminal(int(file.Fd())), began: time.Now(), shownAt: time.Now()}
}

func (p *progress) show(done float64) {
	every, format := 5*time.Second, "%.0f%% done, about %s to go\n"
	if p.terminal {
		every, format = 200*time.Millisecond, "\r%.0f%% done, about %s to go\x1b[K"
	}
	if done <= 0 || time.Since(p.shownAt) < every {
		return
	}
	p.shownAt = time.Now()
	left := time.Duration(float64(time.Since(p.began)) * (1 - done) / done)
	fmt.Fprintf(p.out, format, 100*done, left.Round(time.Second))
}

// end clears the line, and returns the job's error in plain words.
func (p *progress) end(err error) error {
	if p.terminal {
		fmt.Fprint(p.out, "\r\x1b[K")
	}
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted")
	}
	return err
}
