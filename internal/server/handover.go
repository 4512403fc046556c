package server

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"slices"
	"strconv"
	"syscall"
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/net/session"
	"cragwood/internal/server/config"
)

const (
	// handoverVersion is the newest form of handover that this build writes and reads.
	handoverVersion = 1
	// handoverVariable holds the number of the open file that has the handover in it.
	handoverVariable = "CRAGWOOD_HANDOVER"
)

// Handover is what one program leaves for the next at a copyover. Lock and each FD are descriptors that stay open across the exec.
type Handover struct {
	Version   int                       `json:"version"`
	Started   time.Time                 `json:"started"`
	ClaimCode string                    `json:"claim_code,omitempty"`
	Lock      uintptr                   `json:"lock"`
	Listeners map[string]handedListener `json:"listeners"`
	Links     session.Handover          `json:"links"`
	Seats     []seat                    `json:"seats"`
	Snapshot  []byte                    `json:"snapshot"`
	// Files is a zip archive of the settings, areas and rules that were rehearsed. Without it, they are read from disk.
	Files []byte `json:"files,omitempty"`

	// folder is Files, opened.
	folder fs.FS
}

type handedListener struct {
	FD uintptr `json:"fd"`
	// Setting is the address as it was asked for.
	Setting config.Address `json:"setting"`
}

// seat says which character a link plays. It is a gameio.Rejoin with JSON keys that never change.
type seat struct {
	Link      link.ID            `json:"link"`
	Client    link.Client        `json:"client"`
	Character record.CharacterID `json:"character"`
}

// ReadHandover decodes a handover, and refuses one from a later release.
func ReadHandover(r io.Reader) (*Handover, error) {
	var h Handover
	if err := json.NewDecoder(r).Decode(&h); err != nil {
		return nil, fmt.Errorf("cannot read what the running game hands over: %w", err)
	}
	if h.Version < 1 || h.Version > handoverVersion || h.Links.Version > session.HandoverVersion {
		return nil, errors.New("the running game is too new to hand over to this release; stop it, and start this one")
	}
	if h.Files != nil {
		folder, err := zip.NewReader(bytes.NewReader(h.Files), int64(len(h.Files)))
		if err != nil {
			return nil, fmt.Errorf("cannot read the files that the running game hands over: %w", err)
		}
		h.folder = folder
	}
	return &h, nil
}

// Inherit returns the handover if this program was started by a copyover, and otherwise nil.
func Inherit() (*Handover, error) {
	value, ok := os.LookupEnv(handoverVariable)
	if !ok {
		return nil, nil
	}
	fd, err := strconv.ParseUint(value, 10, 31)
	if err := errors.Join(err, os.Unsetenv(handoverVariable)); err != nil {
		return nil, fmt.Errorf("%s is for the server's own use; unset it: %w", handoverVariable, err)
	}
	file := inheritedFile(uintptr(fd), "handover")
	defer file.Close()
	return ReadHandover(file)
}

// inheritedFile wraps an inherited descriptor, and marks it close-on-exec again.
func inheritedFile(fd uintptr, name string) *os.File {
	syscall.CloseOnExec(int(fd))
	return os.NewFile(fd, name)
}

// inheritListeners keeps those that are still wanted, at the addresses that they have.
func (s *server) inheritListeners(h *Handover) error {
	if h == nil {
		return nil
	}
	services := s.services()
	for name, handed := range h.Listeners {
		file := inheritedFile(handed.FD, name)
		listener, err := net.FileListener(file)
		file.Close()
		if err != nil {
			return fmt.Errorf("taking over the %s listener: %w", name, err)
		}
		i := slices.IndexFunc(services, func(svc service) bool { return svc.name == name })
		if i < 0 {
			listener.Close()
			continue
		}
		if services[i].addr != handed.Setting {
			s.log.Warn("a new address takes effect only at a restart", "listener", name, "wanted", services[i].addr)
		}
		s.listeners[name] = listener.(*net.TCPListener)
	}
	return nil
}

// attach takes over the links, and returns a Dropped for each player whose link did not come through.
func (s *server) attach(h *Handover) (dropped []gameio.Input, err error) {
	if err := s.transports.Attach(h.Links); err != nil {
		return nil, err
	}
	alive := s.hub.Links()
	for _, seat := range h.Seats {
		if _, ok := alive[seat.Link]; !ok {
			dropped = append(dropped, gameio.Dropped{Link: seat.Link})
		}
	}
	s.log.Info("took over from the last program", "players", len(alive), "dropped", len(dropped))
	return dropped, nil
}
