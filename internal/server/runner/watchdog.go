package runner

import (
	"context"
	"errors"
	"runtime"
	"runtime/pprof"
	"strings"
	"sync/atomic"
	"time"
)

// maxStepSeconds is how many seconds a step may run before the game is taken from it.
const maxStepSeconds = 10

var errStepStuck = errors.New("the step did not end")

// watchdog catches a step that does not end. Go cannot stop a goroutine, so the
// stuck one is abandoned with its copy of the game, and a new one takes over the Runner.
type watchdog struct {
	// running is the number of the step under way, or 0. Whoever sets it back to 0 owns the Runner.
	running atomic.Uint64
	steps   uint64
	playing queuedInput
}

func (d *watchdog) begin(a queuedInput) uint64 {
	d.steps++
	d.playing = a
	d.running.Store(d.steps)
	return d.steps
}

// end does not return if the step was abandoned.
func (d *watchdog) end(step uint64) {
	if !d.running.CompareAndSwap(step, 0) {
		runtime.Goexit()
	}
}

// watch runs the game goroutine, and replaces it whenever it is stuck.
func (r *Runner) watch(ctx context.Context) error {
	done := make(chan error, 1)
	go func() { done <- r.serve(ctx) }()

	// Seconds are counted, not read from the clock, so that a machine that slept is not taken for a stuck game.
	seconds := time.NewTicker(time.Second)
	defer seconds.Stop()
	var watched uint64
	for age := 0; ; age++ {
		select {
		case err := <-done:
			return err
		case <-seconds.C:
		}
		if step := r.watchdog.running.Load(); step == 0 || step != watched {
			watched, age = step, 0
		}
		if age >= maxStepSeconds && r.watchdog.running.CompareAndSwap(watched, 0) {
			go func() {
				r.takeOver()
				done <- r.serve(ctx)
			}()
		}
	}
}

// takeOver does what the abandoned goroutine would have done after a panic.
func (r *Runner) takeOver() {
	r.cfg.Log.Error("a step is stuck and has been abandoned; it may use a core until the next copyover or restart",
		"seconds", maxStepSeconds, "stack", stepStacks())
	r.stepFailed(r.watchdog.playing, errStepStuck)
	r.endFreeze(errStepStuck)
	r.runDue()
}

// stepStacks is the stack of each goroutine that is inside a step.
func stepStacks() string {
	var all, steps strings.Builder
	_ = pprof.Lookup("goroutine").WriteTo(&all, 1) // a Builder never fails
	for stack := range strings.SplitSeq(all.String(), "\n\n") {
		if strings.Contains(stack, "(*Runner).step+") {
			steps.WriteString(stack + "\n")
		}
	}
	return steps.String()
}
