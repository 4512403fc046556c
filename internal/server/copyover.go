package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/net/session"
	"cragwood/internal/server/runner"
)

// pauseTimeout is how long the connections have to stop reading.
const pauseTimeout = 10 * time.Second

// programPath is the name that this program was run by. Links in it are left
// alone, so that a copyover runs whatever the name stands for by then.
func programPath() string {
	// Without a path a copyover fails, and says so.
	actual, _ := os.Executable()
	named, err := exec.LookPath(os.Args[0])
	if err != nil {
		return actual
	}
	namedFile, namedErr := os.Stat(named)
	actualFile, actualErr := os.Stat(actual)
	named, err = filepath.Abs(named)
	if errors.Join(err, namedErr, actualErr) != nil || !os.SameFile(namedFile, actualFile) {
		return actual
	}
	return named
}

// copyover replaces this program with the one at its path. It returns only if that fails, with the game playing on.
func (s *server) copyover(ctx context.Context) error {
	if !s.copyingOver.TryLock() {
		return errors.New("another is under way")
	}
	defer s.copyingOver.Unlock()
	s.log.Info("trying the new program for a copyover", "program", s.program)
	// The rehearsal reports a program that is missing.
	program, _ := os.Stat(s.program)
	files, err := s.packFiles()
	if err == nil {
		err = s.rehearse(ctx, files)
	} else {
		err = fmt.Errorf("its files cannot be read:\n%w", err)
	}
	if err != nil {
		return fmt.Errorf("the old game carries on, because %w", err)
	}

	// A backup or a builder's change would be cut off half-written.
	s.backingUp.Lock()
	defer s.backingUp.Unlock()
	s.reloading.Lock()
	defer s.reloading.Unlock()
	// The new program gets the files that were rehearsed, which would undo a later change.
	if s.filesDiffer(files) {
		return errors.New("the old game carries on, because its files changed while the new program was being tried; try again")
	}
	s.hub.Broadcast(text.Warning.Paint("The world holds still for a copyover."))
	pausing, cancel := context.WithTimeout(ctx, pauseTimeout)
	defer cancel()
	err = s.hub.Pause(pausing)
	if err == nil {
		err = s.game.FreezeDrained(func(frozen runner.Frozen) error { return s.replaceProgram(ctx, s.newHandover(frozen, files), program) })
	}
	s.hub.Resume()
	s.hub.Broadcast(text.Warning.Paint("The copyover is called off, and play goes on."))
	return err
}

// newHandover fills in the part of a handover that involves no open files.
func (s *server) newHandover(frozen runner.Frozen, files []byte) *Handover {
	h := &Handover{
		Version:   handoverVersion,
		Started:   s.started,
		ClaimCode: s.claimCode,
		Listeners: map[string]handedListener{},
		Links:     session.Handover{Version: session.HandoverVersion},
		Snapshot:  frozen.Snapshot,
		Files:     files,
	}
	for _, svc := range s.services() {
		if s.listeners[svc.name] != nil {
			h.Listeners[svc.name] = handedListener{Setting: svc.addr}
		}
	}
	for _, rejoin := range frozen.Seats {
		h.Seats = append(h.Seats, seat(rejoin))
	}
	return h
}

// replaceProgram returns only if it fails, with everything as it was. The database
// is simply left: all is committed, and its files close with the exec.
func (s *server) replaceProgram(ctx context.Context, h *Handover, rehearsed fs.FileInfo) (err error) {
	file, err := os.CreateTemp(filepath.Dir(s.Settings.Database()), ".handover")
	if err != nil {
		return err
	}
	defer file.Close()
	if err := os.Remove(file.Name()); err != nil {
		return err
	}

	var passed inheritableFiles
	defer passed.close()
	h.Lock = passed.add(s.store.Lock())
	for name, handed := range h.Listeners {
		handed.FD = passed.add(s.listeners[name])
		h.Listeners[name] = handed
	}
	variable := handoverVariable + "=" + strconv.Itoa(int(passed.add(file)))
	if passed.err != nil {
		return passed.err
	}

	h.Links = s.hub.Detach(ctx)
	defer func() { err = errors.Join(err, s.transports.Attach(h.Links)) }()
	if err := json.NewEncoder(file).Encode(h); err != nil {
		return err
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	// The next program would not know that this one had been told to stop.
	if err := ctx.Err(); err != nil {
		return err
	}
	s.log.Info("handing over", "links", len(h.Links.Links))
	ignoreSignals()
	defer s.catchSignals()
	if !unchanged(s.program, rehearsed) {
		return fmt.Errorf("cannot run %s: it has changed since it was tried; try again", s.program)
	}
	return fmt.Errorf("cannot run %s: %w", s.program, syscall.Exec(s.program, os.Args, append(os.Environ(), variable)))
}

// unchanged reports whether path still stands for the same file, with nothing written to it.
func unchanged(path string, was fs.FileInfo) bool {
	now, err := os.Stat(path)
	return err == nil && os.SameFile(was, now) && now.Size() == was.Size() && now.ModTime().Equal(was.ModTime())
}

// inheritableFiles holds duplicate descriptors which, unlike the originals, stay open across an exec.
type inheritableFiles struct {
	fds []int
	err error
}

func (f *inheritableFiles) add(file syscall.Conn) (copied uintptr) {
	raw, err := file.SyscallConn()
	if err == nil {
		err = raw.Control(func(original uintptr) {
			fd, err := syscall.Dup(int(original))
			if err != nil {
				f.err = err
				return
			}
			f.fds, copied = append(f.fds, fd), uintptr(fd)
		})
	}
	f.err = errors.Join(f.err, err)
	return copied
}

func (f *inheritableFiles) close() {
	for _, fd := range f.fds {
		syscall.Close(fd)
	}
}
