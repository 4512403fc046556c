package runner

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	commandTime, tickTime, tickLateness, commitTime   prometheus.Observer
	savingCommands, commitFailures, faults, slowSteps prometheus.Counter
}

func newMetrics(registry prometheus.Registerer, r *Runner) metrics {
	register := promauto.With(registry)
	seconds := func(name, help string) prometheus.Observer {
		// From 25 µs to 3.3 s.
		return register.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(25e-6, 2, 18)})
	}
	count := func(name, help string) prometheus.Counter {
		return register.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	register.NewGaugeFunc(prometheus.GaugeOpts{Name: "mud_players", Help: "Players in the game."},
		func() float64 { return float64(r.Players()) })
	register.NewGaugeFunc(prometheus.GaugeOpts{Name: "mud_paused", Help: "1 while play is paused because the game cannot save."},
		func() float64 {
			if r.stalled.Load() {
				return 1
			}
			return 0
		})
	return metrics{
		commandTime:    seconds("mud_command_seconds", "From a command's being read to its reply's being sent, with any wait for a commit."),
		tickTime:       seconds("mud_tick_seconds", "How long a tick takes."),
		tickLateness:   seconds("mud_tick_lateness_seconds", "How late a tick starts."),
		commitTime:     seconds("mud_commit_seconds", "How long a commit takes."),
		savingCommands: count("mud_saving_commands_total", "Commands that saved more than position and vitals."),
		commitFailures: count("mud_commit_failures_total", "Commits that failed and were tried again."),
		slowSteps:      count("mud_slow_lane_commands_total", "Commands that waited their turn because their player had caused more than their share of work."),
		faults:         count("mud_faults_total", "Times that the world was rebuilt from the database after a fault."),
	}
}
