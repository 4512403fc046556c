package server

import (
	"bytes"
	"io"
	"os"
	"sync"
	"time"
)

// outputTimeout is how long a line of output may hold up whoever wrote it.
const outputTimeout = time.Second

// lossyWriter keeps a reader who has stopped, such as a pager or a terminal
// after Ctrl-S, from stopping the game. While one write is stuck, it drops the rest.
type lossyWriter struct {
	to io.Writer
	mu sync.Mutex
	// stuck, if it is not nil, gets the result of a write that ran out of time.
	stuck chan error
}

func (w *lossyWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.stuck != nil && len(w.stuck) == 0 {
		return 0, os.ErrDeadlineExceeded
	}
	w.stuck = nil
	done, line := make(chan error, 1), bytes.Clone(p)
	go func() {
		_, err := w.to.Write(line)
		done <- err
	}()
	select {
	case err := <-done:
		return len(p), err
	case <-time.After(outputTimeout):
		w.stuck = done
		return 0, os.ErrDeadlineExceeded
	}
}
