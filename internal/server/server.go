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
	"sync/atomic"
	"syscall"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"cragwood/internal/base/text"
	"cragwood/internal/content"
	"cragwood/internal/content/olc"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
	"cragwood/internal/net/account"
	"cragwood/internal/net/session"
	"cragwood/internal/net/transport"
	"cragwood/internal/server/backup"
	"cragwood/internal/server/config"
	"cragwood/internal/server/control"
	"cragwood/internal/server/runner"
	"cragwood/persistence"
)

// Options are what a server is made from.
type Options struct {
	Settings config.Settings
	// BuiltIn is what the program brings to every load of the world.
	BuiltIn content.Source
	NewGame func(GameConfig) (runner.Game, error)
	// Residents lists the characters that a snapshot needs in memory.
	Residents func(snapshot []byte) []record.CharacterID
	Version   string
	// SecretWords are the verbs whose lines may hold a password.
	SecretWords []string
	// Handover is nil unless this program takes over from another.
	Handover *Handover
	// Out is for the lines that scripts wait for, and Err for the log.
	Out, Err io.Writer
}

// goodbyeTimeout is how long players have to read their last lines at a shutdown.
const goodbyeTimeout = 2 * time.Second

// server is one run of the game. Its fields are set before any goroutine starts.
type server struct {
	Options
	log      *slog.Logger
	metrics  *prometheus.Registry
	shutDown context.CancelFunc
	// background counts every goroutine that must end before the store closes.
	background sync.WaitGroup

	store      *persistence.Store
	game       *runner.Runner
	hasher     *account.Hasher
	hub        *session.Hub
	transports *transport.Server
	listeners  map[string]*net.TCPListener

	// program is the path that a copyover runs.
	program   string
	signals   chan os.Signal
	started   time.Time
	claimCode string
	// rebuilds counts recoveries from a fault. Only the game goroutine uses it.
	rebuilds uint64

	// lastCommit is how the game's latest commit ended.
	lastCommit atomic.Pointer[error]
	// damage is nil unless the database has been found damaged.
	damage atomic.Pointer[error]

	queues   queues
	backups  *backup.Keeper
	failures failureCounters
	// hashing has a key for each character whose new password is being hashed.
	hashing                           sync.Map
	backingUp, reloading, copyingOver sync.Mutex
	// editor is guarded by reloading.
	editor olc.Editor
}

// Run serves the game until ctx ends or an admin shuts it down, and then saves it.
func Run(ctx context.Context, options Options) (err error) {
	s := newServer(options)
	ctx, s.shutDown = context.WithCancel(ctx)
	defer s.shutDown()
	s.catchSignals()
	defer signal.Stop(s.signals)

	inherited := s.Handover
	world, err := s.loadContent()
	if err != nil {
		return err
	}
	if s.store, err = s.openStore(); err != nil {
		return err
	}
	defer func() {
		// Closing would wait for the commit that never ended.
		if !errors.Is(err, runner.ErrUnsaved) {
			err = errors.Join(err, s.store.Close())
		}
	}()
	defer s.close()
	// A game that was killed during a rehearsal has left a copy of some of itself.
	if err := os.RemoveAll(s.rehearsalFolder()); err != nil {
		s.log.Warn("cannot clear the last rehearsal", "error", err)
	}
	s.logRestores()

	first, err := s.assemble(ctx, world, inherited)
	if err != nil {
		return err
	}
	if err := s.startServices(ctx, inherited); err != nil {
		return err
	}
	if err := s.startBackgroundTasks(ctx); err != nil {
		return err
	}
	// Its snapshot and files are large, and have been used.
	s.Handover = nil
	s.announceReady()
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
	options.Out, options.Err = &lossyWriter{to: options.Out}, &lossyWriter{to: options.Err}
	return &server{
		Options:   options,
		log:       options.Settings.Logger(options.Err),
		metrics:   prometheus.NewRegistry(),
		hasher:    account.NewHasher(options.Settings.FastHash, max(1, runtime.GOMAXPROCS(0)/2)),
		listeners: map[string]*net.TCPListener{},
		program:   programPath(),
		signals:   make(chan os.Signal, 2),
		queues:    queues{open: map[queueKey]*queue{}},
		started:   time.Now(),
		backups: backup.NewKeeper(options.Settings.Database(), backup.Retention{
			Total: int(options.Settings.BackupKeep), Days: int(options.Settings.BackupKeepDaily), Weeks: int(options.Settings.BackupKeepWeekly),
		}),
	}
}

func (s *server) openStore() (*persistence.Store, error) {
	options := persistence.Options{Log: s.log}
	if s.Handover != nil {
		options.Lock = inheritedFile(s.Handover.Lock, "lock")
	}
	return persistence.OpenWith(s.Settings.Database(), options)
}

// startBackgroundTasks starts the file watcher, scheduled backups, the control socket and signal handling.
func (s *server) startBackgroundTasks(ctx context.Context) error {
	if s.Settings.Watch {
		err := s.watch(ctx)
		if err != nil && s.Handover == nil {
			return err
		} else if err != nil {
			s.log.Error("the files are not watched until the next copyover or restart", "error", err)
		}
	}
	if s.Settings.BackupEvery > 0 {
		s.background.Go(func() { s.backUpOnSchedule(ctx) })
	}
	// Some file systems cannot hold a socket, and the game is playable without one.
	if shell, err := control.Listen(control.Folder(s.Settings.Database())); err != nil {
		s.log.Warn("mud password, grant, erase and prune will work only while the game is stopped", "error", err)
	} else {
		s.background.Go(func() { control.Serve(ctx, shell, s.serveShell) })
	}
	s.background.Go(func() { s.checkDatabase(ctx) })
	s.background.Go(func() { s.handleSignals(ctx) })
	return nil
}

func (s *server) watch(ctx context.Context) error {
	watcher, err := newWatcher(s.Settings.Dir)
	if err != nil {
		return err
	}
	reload := func() { s.start(ctx, gameio.Reload{By: admins}) }
	s.background.Go(func() { watcher.run(ctx, reload) })
	// Nothing was watching during the hand-over.
	if s.Handover != nil && s.filesDiffer(s.Handover.Files) {
		reload()
	}
	return nil
}

func (s *server) announceReady() {
	// The Go runtime has already raised this as far as the system allows.
	var files syscall.Rlimit
	_ = syscall.Getrlimit(syscall.RLIMIT_NOFILE, &files)
	s.log.Info("ready", "version", s.Version, "database", s.Settings.Database(), "rooms", len(s.game.Content().Rooms), "max_open_files", files.Cur)
	if s.Settings.FastHash {
		s.log.Warn("--fast-hash IS ON: NEW PASSWORDS ARE NOT PROTECTED. Use it only for load tests.")
	}
	if s.claimCode != "" {
		fmt.Fprintln(s.Out, "The game has no admin yet. To become one, enter it and type: claim", s.claimCode)
	}
	for _, svc := range s.services() {
		if listener := s.listeners[svc.name]; listener != nil {
			fmt.Fprintln(s.Out, svc.name, "listening on", listener.Addr())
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
		ctx, cancel := context.WithTimeout(context.Background(), goodbyeTimeout)
		defer cancel()
		s.hub.Close(ctx)
	}
	s.background.Wait()
}
