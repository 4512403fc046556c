// Package server joins the game to the database, the network and the operator.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"syscall"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"cragwood/internal/account"
	"cragwood/internal/config"
	"cragwood/internal/control"
	"cragwood/internal/loop"
	"cragwood/internal/session"
	"cragwood/internal/step"
	"cragwood/internal/text"
	"cragwood/internal/transport"
	"cragwood/internal/workshop"
	"cragwood/persistence"
)

// Options are what a server is made from.
type Options struct {
	Settings config.Settings
	NewGame  func(Beginning) (loop.Game, error)
	Version  string
	// Out is for the lines that scripts wait for, and Err for the log.
	Out, Err io.Writer
}

// goodbyeTime is how long players have to read their last lines at a shutdown.
const goodbyeTime = 2 * time.Second

// server is one run of the game. Its fields are set before any goroutine starts.
type server struct {
	Options
	log      *slog.Logger
	metrics  *prometheus.Registry
	shutDown context.CancelFunc
	// background counts every goroutine that must end before the store closes.
	background sync.WaitGroup

	store      *persistence.Store
	game       *loop.Loop
	hasher     *account.Hasher
	hub        *session.Hub
	transports *transport.Server
	listeners  map[string]*net.TCPListener

	// program is the path that a copyover runs.
	program   string
	copyovers chan os.Signal
	started   time.Time
	claimCode string
	// rebuilds is the game goroutine's.
	rebuilds uint64

	backups        *backups
	backupFailures prometheus.Counter
	// hashing has a key for each character whose new password is being hashed.
	hashing                sync.Map
	reloading, copyingOver sync.Mutex
	// workshop is guarded by reloading.
	workshop workshop.Workshop
}

// Run serves the game until ctx ends or an admin shuts it down, and then saves it.
func Run(ctx context.Context, options Options) (err error) {
	s := newServer(options)
	ctx, s.shutDown = context.WithCancel(ctx)
	defer s.shutDown()
	signal.Notify(s.copyovers, syscall.SIGUSR2)
	defer signal.Stop(s.copyovers)
	// The game outlives whoever was reading its output.
	signal.Ignore(syscall.SIGPIPE)

	inherited, err := inherit()
	if err != nil {
		return err
	}
	world, err := s.loadWorld()
	if err != nil {
		return err
	}
	if s.store, err = openStore(s.Settings.Database(), inherited); err != nil {
		return err
	}
	defer func() {
		// Closing would wait for the commit that never ended.
		if !errors.Is(err, loop.ErrUnsaved) {
			err = errors.Join(err, s.store.Close())
		}
	}()
	defer s.close()

	first, err := s.assemble(ctx, world, inherited)
	if err != nil {
		return err
	}
	if err := s.openDoors(ctx, inherited); err != nil {
		return err
	}
	if err := s.startChores(ctx); err != nil {
		return err
	}
	s.sayReady()
	if inherited != nil {
		s.hub.Broadcast(text.Warning.Paint("The copyover is complete."))
		s.hub.Resume()
	}
	if err := s.game.Run(ctx, first...); err != nil {
		s.hub.Broadcast(text.Warning.Paint("The game has had to stop. You have kept all that you were told you had."))
		return err
	}
	s.hub.Broadcast(text.Warning.Paint("The game has been saved, and is shutting down. Come back soon."))
	s.log.Info("saved and stopped")
	return nil
}

func newServer(options Options) *server {
	return &server{
		Options:   options,
		log:       options.Settings.Logger(options.Err),
		metrics:   prometheus.NewRegistry(),
		hasher:    account.NewHasher(options.Settings.FastHash, max(1, runtime.GOMAXPROCS(0)/2)),
		listeners: map[string]*net.TCPListener{},
		program:   programPath(),
		copyovers: make(chan os.Signal, 1),
		started:   time.Now(),
		backups:   newBackups(options.Settings.Database(), int(options.Settings.BackupKeep)),
	}
}

func openStore(path string, inherited *handover) (*persistence.Store, error) {
	if inherited == nil {
		return persistence.Open(path)
	}
	return persistence.Inherit(path, inheritedFile(inherited.Lock, "lock"))
}

// startChores starts whatever asks things of the game, apart from the players.
func (s *server) startChores(ctx context.Context) error {
	if s.Settings.Watch {
		watcher, err := newWatcher(s.Settings.Dir)
		if err != nil {
			return err
		}
		reload := func() { s.attempt(admins, "reload", func() error { return s.reload(ctx, admins) }) }
		s.background.Go(func() { watcher.run(ctx, reload) })
	}
	if every := time.Duration(s.Settings.BackupEvery); every > 0 {
		s.background.Go(func() { s.backups.schedule(ctx, every, s.backUpOnSchedule) })
	}
	// Some file systems cannot hold a socket, and the game is playable without one.
	if shell, err := control.Listen(controlFolder(s.Settings.Folder)); err != nil {
		s.log.Warn("mud password and mud grant will work only while the game is stopped", "error", err)
	} else {
		s.background.Go(func() { control.Serve(ctx, shell, s.amendRunning) })
	}
	s.background.Go(func() { collectEarly(ctx) })
	s.background.Go(func() {
		for {
			select {
			case <-s.copyovers:
				s.start(ctx, step.Copyover{By: admins})
			case <-ctx.Done():
				return
			}
		}
	})
	return nil
}

func (s *server) sayReady() {
	// The Go runtime has already raised this as far as the system allows.
	var files syscall.Rlimit
	_ = syscall.Getrlimit(syscall.RLIMIT_NOFILE, &files)
	s.log.Info("ready", "version", s.Version, "database", s.Settings.Database(), "rooms", len(s.game.World().Rooms), "max_open_files", files.Cur)
	if s.Settings.FastHash {
		s.log.Warn("--fast-hash IS ON: NEW PASSWORDS ARE NOT PROTECTED. Use it only for load tests.")
	}
	if s.claimCode != "" {
		fmt.Fprintln(s.Out, "The game has no admin yet. To become one, enter it and type: claim", s.claimCode)
	}
	for _, door := range s.doors() {
		if listener := s.listeners[door.name]; listener != nil {
			fmt.Fprintln(s.Out, door.name, "listening on", listener.Addr())
		}
	}
}

// close ends all that has been started, however far the start got.
func (s *server) close() {
	s.shutDown()
	for _, listener := range s.listeners {
		listener.Close()
	}
	if s.hub != nil {
		ctx, cancel := context.WithTimeout(context.Background(), goodbyeTime)
		defer cancel()
		s.hub.Close(ctx)
	}
	s.background.Wait()
}
