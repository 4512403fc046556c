package server

import (
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/http/pprof"
	"os"
	"path/filepath"
	"syscall"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// registerMetrics adds what the runner does not measure itself.
func (s *server) registerMetrics() {
	s.metrics.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	register := promauto.With(s.metrics)
	register.NewGauge(prometheus.GaugeOpts{
		Name: "mud_build_info", Help: "Always 1. Its label is the version.", ConstLabels: prometheus.Labels{"version": s.Version},
	}).Set(1)
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "mud_last_backup_timestamp_seconds", Help: "When the latest verified backup was made, or 0.",
	}, func() float64 { return float64(s.backups.Latest().UnixMilli()) / 1000 })
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "mud_connections", Help: "Connections, logged in or not.",
	}, func() float64 { return float64(s.hub.Connections()) })
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "mud_database_bytes", Help: "The size of the database with its write-ahead log.",
	}, func() float64 { return databaseBytes(s.Settings.Database()) })
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "mud_disk_free_bytes", Help: "The room that the game's user has left on the database's disk.",
	}, func() float64 { return freeBytes(s.Settings.Database()) })
	s.failures = failureCounters{
		backups:     register.NewCounter(prometheus.CounterOpts{Name: "mud_backup_failures_total", Help: "Backups that failed."}),
		backupHooks: register.NewCounter(prometheus.CounterOpts{Name: "mud_backup_hook_failures_total", Help: "Runs of the backup hook that failed."}),
		copyovers:   register.NewCounter(prometheus.CounterOpts{Name: "mud_copyover_failures_total", Help: "Copyovers after which the old program carried on."}),
	}
}

// failureCounters count the jobs that have failed.
type failureCounters struct{ backups, backupHooks, copyovers prometheus.Counter }

// counted passes on err, and counts it if it is one.
func counted(failures prometheus.Counter, err error) error {
	if err != nil {
		failures.Inc()
	}
	return err
}

// databaseBytes is NaN if the database is missing.
func databaseBytes(path string) (size float64) {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return math.NaN()
	}
	for _, name := range []string{path, path + "-wal"} {
		if info, err := os.Stat(name); err == nil {
			size += float64(info.Size())
		}
	}
	return size
}

// freeBytes is NaN if the system will not say.
func freeBytes(path string) float64 {
	var disk syscall.Statfs_t
	if err := syscall.Statfs(path, &disk); err != nil {
		return math.NaN()
	}
	return float64(disk.Bavail) * float64(disk.Bsize)
}

func (s *server) metricsHandler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(s.metrics, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		err := s.health()
		if damage := s.damage.Load(); damage != nil {
			err = errors.Join(err, *damage)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return mux
}
