// Package control carries the operator's shell commands to a running game,
// through a local socket that only the game's own user can open.
package control

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	socketName = "socket"
	timeout    = 30 * time.Second
	maxMessage = 64 << 10
)

// reply is the answer to one Request. Both travel as JSON.
type reply struct {
	Error string `json:"error,omitempty"`
}

// Listen opens the socket in folder, which it makes private. The caller holds
// the database's lock, so a socket that is already there has no game behind it.
func Listen(folder string) (net.Listener, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	if err := os.Chmod(folder, 0o700); err != nil {
		return nil, err
	}
	if err := os.Remove(filepath.Join(folder, socketName)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return atSocket(folder, func(addr *net.UnixAddr) (net.Listener, error) {
		listener, err := net.ListenUnix("unix", addr)
		if err != nil {
			return nil, err
		}
		// By the time of Close, addr may be a temporary link that has been removed.
		listener.SetUnlinkOnClose(false)
		return listener, nil
	})
}

// Serve answers requests with apply until ctx ends, and closes the listener.
func Serve(ctx context.Context, listener net.Listener, apply func(context.Context, Request) error) {
	context.AfterFunc(ctx, func() { listener.Close() })
	var answering sync.WaitGroup
	defer answering.Wait()
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil {
			// The process is out of file descriptors, until a player leaves.
			time.Sleep(100 * time.Millisecond)
			continue
		}
		answering.Go(func() { answer(ctx, conn, apply) })
	}
}

func answer(ctx context.Context, conn net.Conn, apply func(context.Context, Request) error) {
	defer conn.Close()
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, fmt.Errorf("the game did not get to it in %v", timeout))
	defer cancel()
	// Only reading ends with ctx, so that the shell still hears why.
	context.AfterFunc(ctx, func() { _ = conn.SetReadDeadline(time.Now()) })
	var request Request
	err := json.NewDecoder(io.LimitReader(conn, maxMessage)).Decode(&request)
	if err == nil {
		// If the shell command is killed, its request is cancelled.
		go func() {
			_, _ = io.Copy(io.Discard, conn)
			cancel()
		}()
		err = apply(ctx, request)
	}
	var r reply
	if err != nil {
		r.Error = err.Error()
	}
	// If this fails, the shell has gone, and there is nobody to tell.
	_ = json.NewEncoder(conn).Encode(r)
}

// Send asks the game whose socket is in folder for a change, and returns once that is saved.
func Send(ctx context.Context, folder string, request Request) error {
	conn, err := atSocket(folder, func(addr *net.UnixAddr) (*net.UnixConn, error) { return net.DialUnix("unix", nil, addr) })
	if err != nil {
		return fmt.Errorf("cannot reach the running game (%w); run this as the game's user, once it has started", err)
	}
	defer conn.Close()
	// A game that is suspended accepts the connection, and never answers.
	ctx, cancel := context.WithTimeout(ctx, timeout+5*time.Second)
	defer cancel()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	var r reply
	if err = json.NewEncoder(conn).Encode(request); err == nil {
		err = json.NewDecoder(conn).Decode(&r)
	}
	if err != nil {
		return fmt.Errorf("the game did not say that it saved the change (%w); see its log, and try again", cmp.Or(ctx.Err(), err))
	}
	if r.Error != "" {
		return errors.New(r.Error)
	}
	return nil
}

// maxSocketPath is the longest path that every Unix takes as a socket's address.
const maxSocketPath = 103

// atSocket calls use with an address for the socket in folder. If the real path
// is too long to be one, it goes through a short link that lasts for the call.
func atSocket[T any](folder string, use func(*net.UnixAddr) (T, error)) (none T, err error) {
	if folder, err = filepath.Abs(folder); err != nil {
		return none, err
	}
	if len(filepath.Join(folder, socketName)) > maxSocketPath {
		// $TMPDIR can be too long as well.
		shortcut, err := os.MkdirTemp("/tmp", "mud")
		if err != nil {
			return none, err
		}
		defer os.RemoveAll(shortcut)
		link := filepath.Join(shortcut, "control")
		if err := os.Symlink(folder, link); err != nil {
			return none, err
		}
		folder = link
	}
	return use(&net.UnixAddr{Net: "unix", Name: filepath.Join(folder, socketName)})
}
