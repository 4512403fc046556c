package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"cragwood/internal/loop"
	"cragwood/internal/session"
	"cragwood/internal/text"
)

// pauseTime is how long the connections have to stop reading.
const pauseTime = 10 * time.Second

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
	if err := s.rehearse(ctx); err != nil {
		return fmt.Errorf("the old game carries on, because %w", err)
	}

	// A backup would be cut off half-written.
	s.backups.making.Lock()
	defer s.backups.making.Unlock()
	s.hub.Broadcast(text.Warning.Paint("The world holds still for a copyover."))
	pausing, cancel := context.WithTimeout(ctx, pauseTime)
	defer cancel()
	err := s.hub.Pause(pausing)
	if err == nil {
		err = s.game.Freeze(func(frozen loop.Frozen) error { return s.replaceProgram(ctx, frozen) })
	}
	s.hub.Resume()
	s.hub.Broadcast(text.Warning.Paint("The copyover is called off, and play goes on."))
	return err
}

// describe is the part of a handover that involves no open files.
func (s *server) describe(frozen loop.Frozen) *handover {
	h := &handover{
		Version:   handoverVersion,
		Started:   s.started,
		ClaimCode: s.claimCode,
		Listeners: map[string]handedListener{},
		Links:     session.Handover{Version: session.HandoverVersion},
		Snapshot:  frozen.Snapshot,
	}
	for _, d := range s.doors() {
		h.Listeners[d.name] = handedListener{Setting: d.addr}
	}
	for _, rejoin := range frozen.Seats {
		h.Seats = append(h.Seats, seat(rejoin))
	}
	return h
}

// replaceProgram returns only if it fails, with everything as it was. The database
// is simply left: all is committed, and its files close with the exec.
func (s *server) replaceProgram(ctx context.Context, frozen loop.Frozen) (err error) {
	file, err := os.CreateTemp(filepath.Dir(s.Settings.Database()), ".handover")
	if err != nil {
		return err
	}
	defer file.Close()
	if err := os.Remove(file.Name()); err != nil {
		return err
	}

	var passed bequest
	defer passed.revoke()
	h := s.describe(frozen)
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
	// Until the next program is listening for it, the signal would be fatal.
	signal.Ignore(syscall.SIGUSR2)
	defer signal.Notify(s.copyovers, syscall.SIGUSR2)
	return fmt.Errorf("cannot run %s: %w", s.program, syscall.Exec(s.program, os.Args, append(os.Environ(), variable)))
}

// bequest is copies of open files that, unlike the originals, stay open across an exec.
type bequest struct {
	fds []int
	err error
}

func (b *bequest) add(file syscall.Conn) (copied uintptr) {
	raw, err := file.SyscallConn()
	if err == nil {
		err = raw.Control(func(original uintptr) {
			fd, err := syscall.Dup(int(original))
			if err != nil {
				b.err = err
				return
			}
			b.fds, copied = append(b.fds, fd), uintptr(fd)
		})
	}
	b.err = errors.Join(b.err, err)
	return copied
}

func (b *bequest) revoke() {
	for _, fd := range b.fds {
		syscall.Close(fd)
	}
}
