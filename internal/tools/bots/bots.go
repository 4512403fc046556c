// Package bots loads a server with simulated players, and measures its replies.
//
// Each bot asks the server, with OUTPUTSUFFIX, to end every reply with a fixed line.
// The nth such line answers the nth command, whatever else the bot is shown.
package bots

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/prometheus/procfs"
)

// Config says whom to load, and how.
type Config struct {
	Addr    string
	Dialect Dialect
	Play    Play
	Players int
	// Recite, if set, has TinyMUX answer quiet play with Cragwood's own replies.
	Recite *Transcript
	// Every is the time between a bot's commands.
	Every time.Duration
	// Ahead, if above 0, takes the place of Every: each bot sends that many commands at once, and again when they are answered.
	Ahead int
	// Warmup is played before Duration, and is not measured.
	Warmup, Duration time.Duration
	// Begun, if set, is called as the measurement begins.
	Begun func()
	// Rush is how many more log in all at once. The measurement then lasts until the last is in, and not for Duration.
	Rush int
	// Patience is how long a reply or a login may take before it is an error.
	Patience time.Duration
	// Metrics is the address of the server's metrics, if its own figures are wanted.
	Metrics string
	// PID is the server's process, if it is on this machine and its share of a core is wanted.
	PID      int
	Seed     uint64
	Progress io.Writer
}

// loginsAtOnce is how many bots are on their way in at any moment before play starts.
const loginsAtOnce = 16

// swarm is one run.
type swarm struct {
	Config
	// namePrefix starts every name, so that runs against one server do not clash.
	namePrefix string
	routines   map[place][]routine
	tally      *tally
	// over is set once links are expected to close.
	over    atomic.Bool
	readers sync.WaitGroup

	mu   sync.Mutex
	bots []*bot
}

func newSwarm(config Config) *swarm {
	return &swarm{Config: config, namePrefix: "Bot" + letters(rand.Int(), 5), routines: routines(), tally: newTally()}
}

// Run logs the bots in, plays, and logs them out. If ctx ends during play, it reports what was measured until then.
func Run(ctx context.Context, config Config) (Report, error) {
	if config.Play == Mix && config.Dialect == TinyMUX {
		return Report{}, errors.New("TinyMUX has no fighting, climbing or shops: play quiet or crowd")
	}
	s := newSwarm(config)
	empty, err := s.scrape(ctx)
	if err != nil {
		return Report{}, err
	}
	defer s.leave()
	if err := s.joinPlayers(ctx); err != nil {
		return Report{}, err
	}
	return s.play(ctx, empty)
}

// joinPlayers logs the players in. The first goes alone, so that a wrong address is one error and not thousands.
func (s *swarm) joinPlayers(ctx context.Context) error {
	if err := s.join(ctx, 0); err != nil {
		return fmt.Errorf("the first bot could not get in: %w", err)
	}
	defer s.showProgress(func() string { return fmt.Sprintf("logging in: %d of %d", len(s.present()), s.Players) })()
	s.joinAll(ctx, 1, s.Players, loginsAtOnce)
	return ctx.Err()
}

// joinAll logs in the bots with numbers from first up to end.
func (s *swarm) joinAll(ctx context.Context, first, end, atOnce int) {
	var joining sync.WaitGroup
	turns := make(chan struct{}, atOnce)
	for number := first; number < end && ctx.Err() == nil; number++ {
		turns <- struct{}{}
		joining.Go(func() {
			if err := s.join(ctx, number); err != nil && ctx.Err() == nil {
				s.tally.fail("could not get in: " + err.Error())
			}
			<-turns
		})
	}
	joining.Wait()
}

func (s *swarm) join(ctx context.Context, number int) error {
	b, err := s.logIn(ctx, number)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.bots = append(s.bots, b)
	s.readers.Go(b.listen)
	return nil
}

func (s *swarm) present() []*bot {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.bots)
}

func (s *swarm) play(ctx context.Context, empty scrape) (Report, error) {
	players := s.present()
	stop, err := s.drive(players)
	if err != nil {
		return Report{}, err
	}
	defer stop()
	defer s.showProgress(s.tally.progress)()

	sleep(ctx, s.Warmup)
	// An interrupted run is still reported.
	before, errBefore := s.scrape(context.WithoutCancel(ctx))
	s.tally.open()
	if s.Begun != nil {
		s.Begun()
	}
	spent, serverSpent := cpuTime(), cpuTimeOf(s.PID)
	if s.Rush > 0 {
		s.joinAll(ctx, s.Players, s.Players+s.Rush, s.Rush)
	} else {
		sleep(ctx, s.Duration)
	}
	spent, serverSpent = cpuTime()-spent, cpuTimeOf(s.PID)-serverSpent
	s.tally.close()
	after, errAfter := s.scrape(context.WithoutCancel(ctx))
	stop()
	s.awaitReplies(ctx, players)

	report := s.tally.report()
	report.Play, report.Players, report.Rushed = s.Play, len(players), len(s.present())-len(players)
	report.OwnCPU = 100 * ratio(spent.Seconds(), report.Seconds)
	report.ServerCPU = 100 * ratio(serverSpent.Seconds(), report.Seconds)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return report, err
	}
	if s.Metrics != "" {
		report.Server = serverFigures(empty, before, after, len(players)+report.Rushed)
	}
	return report, nil
}

// awaitReplies gives the last commands their time, and counts those that are still unanswered.
func (s *swarm) awaitReplies(ctx context.Context, players []*bot) {
	deadline := time.Now().Add(s.Patience)
	for _, b := range players {
		for b.waiting() && time.Now().Before(deadline) && ctx.Err() == nil {
			sleep(ctx, 5*time.Millisecond)
		}
	}
	s.over.Store(true)
	if ctx.Err() == nil {
		for _, b := range players {
			b.giveUp()
		}
	}
}

// leave quits, so that no link-dead bodies are left about.
func (s *swarm) leave() {
	const quitTimeout = 2 * time.Second
	s.over.Store(true)
	deadline := time.Now().Add(quitTimeout)
	for _, b := range s.present() {
		b.quit(deadline)
	}
	s.readers.Wait()
}

// showProgress prints a line each second, until stop is called.
func (s *swarm) showProgress(line func() string) (stop func()) {
	ticker := time.NewTicker(time.Second)
	return background(func(done <-chan struct{}) {
		defer ticker.Stop()
		for s.Progress != nil {
			select {
			case <-ticker.C:
				fmt.Fprintln(s.Progress, line())
			case <-done:
				return
			}
		}
	})
}

// background runs work until stop is called, which waits for it to return.
func background(work func(done <-chan struct{})) (stop func()) {
	done := make(chan struct{})
	var working sync.WaitGroup
	working.Go(func() { work(done) })
	return sync.OnceFunc(func() {
		close(done)
		working.Wait()
	})
}

// cpuTime is how much this process has used.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// cpuTimeOf is how much another process has used, or 0 where /proc does not say.
func cpuTimeOf(pid int) time.Duration {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return 0
	}
	stat, _ := process.Stat() // it fails only if the process has ended, which the bots report
	return time.Duration(stat.CPUTime() * float64(time.Second))
}

func sleep(ctx context.Context, span time.Duration) {
	select {
	case <-time.After(span):
	case <-ctx.Done():
	}
}
