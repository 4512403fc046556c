package bots

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

func TestTheServersFiguresCoverOnlyTheMeasuredTime(t *testing.T) {
	t.Parallel()
	registry := prometheus.NewRegistry()
	register := promauto.With(registry)
	histogram := func(name string) prometheus.Histogram {
		return register.NewHistogram(prometheus.HistogramOpts{Name: name, Buckets: []float64{0.001, 0.002, 0.004, 8}})
	}
	var (
		commands, ticks, lateness = histogram("mud_command_seconds"), histogram("mud_tick_seconds"), histogram("mud_tick_lateness_seconds")
		cpu                       = register.NewCounter(prometheus.CounterOpts{Name: "process_cpu_seconds_total"})
		saving                    = register.NewCounter(prometheus.CounterOpts{Name: "mud_saving_commands_total"})
		resident                  = register.NewGauge(prometheus.GaugeOpts{Name: "process_resident_memory_bytes"})
	)
	server := httptest.NewServer(promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	defer server.Close()
	after := func(seconds float64, times int) scrape {
		for range times {
			commands.Observe(seconds)
			ticks.Observe(seconds)
			lateness.Observe(seconds)
		}
		cpu.Add(0.5)
		saving.Add(10)
		resident.Add(100 << 10)
		found, err := fetchMetrics(t.Context(), server.Listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		return found
	}
	got := *serverFigures(after(0, 0), after(4, 50), after(1.0/512, 125), 10)
	want := Server{CPUPerCommand: 4000, Saving: 8, TickLateness: 2, TickTime: 1953.125, MemoryPerPlayer: 20, Memory: 300.0 / 1024}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}

	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	if _, err := fetchMetrics(t.Context(), other.Listener.Addr().String()); err == nil {
		t.Error("a page that is not metrics was accepted")
	}
}
