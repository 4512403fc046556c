package server

import (
	"fmt"
	"io"
	"testing"
	"testing/synctest"
	"time"
)

func TestAStuckReaderHoldsUpOneWrite(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		reader, pipe := io.Pipe()
		w, start := &lossyWriter{to: pipe}, time.Now()
		for n := range 100 {
			fmt.Fprintln(w, n)
		}
		if waited := time.Since(start); waited != outputTimeout {
			t.Errorf("waited %v, want %v", waited, outputTimeout)
		}
		read := make(chan []byte)
		go func() {
			all, _ := io.ReadAll(reader)
			read <- all
		}()
		synctest.Wait()
		fmt.Fprintln(w, "again")
		pipe.Close()
		if got := string(<-read); got != "0\nagain\n" {
			t.Errorf("got %q", got)
		}
	})
}
