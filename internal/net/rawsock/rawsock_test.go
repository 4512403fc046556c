package rawsock

import (
	"bytes"
	"errors"
	"io"
	"os"
	"testing"
	"time"
)

func pipe(t *testing.T) (r, w *os.File, in, out *Stream) {
	t.Helper()
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { r.Close(); w.Close() })
	in, errIn := New(r)
	out, errOut := New(w)
	if err := errors.Join(errIn, errOut); err != nil {
		t.Fatal(err)
	}
	return r, w, in, out
}

func TestTryWriteStopsWhenFullAndReadGetsItAll(t *testing.T) {
	t.Parallel()
	_, w, in, out := pipe(t)
	text := bytes.Repeat([]byte("0123456789"), 1<<20)
	n := out.TryWrite(text)
	if more := out.TryWrite(text[n:]); n == 0 || n == len(text) || more != 0 {
		t.Fatalf("wrote %d and then %d of %d", n, more, len(text))
	}
	go func() {
		_, _ = w.Write(text[n:]) // the reader checks it
		w.Close()
	}()
	if got, err := io.ReadAll(in); err != nil || !bytes.Equal(got, text) {
		t.Errorf("read %d of %d: %v", len(got), len(text), err)
	}
}

func TestDeadlinesAndClosingStillApply(t *testing.T) {
	t.Parallel()
	r, w, in, out := pipe(t)
	if err := r.SetReadDeadline(time.Now().Add(time.Millisecond)); err != nil {
		t.Fatal(err)
	}
	if _, err := in.Read(make([]byte, 1)); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	out.TryWrite([]byte("open"))
	w.Close()
	if n := out.TryWrite([]byte("closed")); n != 0 {
		t.Errorf("wrote %d after closing", n)
	}
}
