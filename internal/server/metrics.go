package server

import (
	"fmt"
	"net/http"
	"net/http/pprof"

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
	}, func() float64 { return float64(s.backups.latest.Load()) / 1000 })
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "mud_connections", Help: "Connections, logged in or not.",
	}, func() float64 { return float64(s.hub.Connections()) })
	s.backupFailures = register.NewCounter(prometheus.CounterOpts{Name: "mud_backup_failures_total", Help: "Backups that failed."})
}

func (s *server) metricsHandler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(s.metrics, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if err := s.health(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return mux
}
