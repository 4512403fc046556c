package bots

import (
	"context"
	"fmt"
	"math"
	"net/http"

	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// scrape is the server's metrics at one moment.
type scrape map[string]*dto.MetricFamily

// scrape returns nil if no metrics were asked for.
func (s *swarm) scrape(ctx context.Context) (scrape, error) {
	if s.Metrics == "" {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, s.Patience)
	defer cancel()
	found, err := fetchMetrics(ctx, s.Metrics)
	if err != nil {
		return nil, fmt.Errorf("reading the server's metrics: %w", err)
	}
	return found, nil
}

func fetchMetrics(ctx context.Context, addr string) (scrape, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+addr+"/metrics", nil)
	if err != nil {
		return nil, err
	}
	// Compressing would cost the server a megabyte of the memory that is being measured.
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true, DisableCompression: true}}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(response.Body)
	if err != nil || families["mud_command_seconds"] == nil {
		return nil, fmt.Errorf("%s is not the address that the server's --metrics names", addr)
	}
	return families, nil
}

// ResidentMemory asks the server whose metrics are at addr how many bytes it has resident.
func ResidentMemory(ctx context.Context, addr string) (float64, error) {
	found, err := fetchMetrics(ctx, addr)
	return resident(found), err
}

func resident(s scrape) float64 {
	return s.metric("process_resident_memory_bytes").GetGauge().GetValue()
}

// metric is nil if the server lacks it, and then reads as 0.
func (s scrape) metric(name string) *dto.Metric {
	if all := s[name].GetMetric(); len(all) > 0 {
		return all[0]
	}
	return nil
}

func serverFigures(empty, before, after scrape, players int) *Server {
	counted := func(name string) float64 {
		return after.metric(name).GetCounter().GetValue() - before.metric(name).GetCounter().GetValue()
	}
	observed := func(name string) observations {
		return observations{before.metric(name).GetHistogram(), after.metric(name).GetHistogram()}
	}
	commands := observed("mud_command_seconds").count()
	memory := max(resident(before), resident(after))
	return &Server{
		CPUPerCommand:   1e6 * ratio(counted("process_cpu_seconds_total"), commands),
		Saving:          100 * ratio(counted("mud_saving_commands_total"), commands),
		TickLateness:    1e3 * observed("mud_tick_lateness_seconds").quantileBound(0.99),
		TickTime:        1e6 * observed("mud_tick_seconds").mean(),
		MemoryPerPlayer: ratio(memory-resident(empty), float64(players)) / (1 << 10),
		Memory:          memory / (1 << 20),
	}
}

// observations are what a histogram gained between two scrapes.
type observations struct{ before, after *dto.Histogram }

func (o observations) count() float64 {
	return float64(o.after.GetSampleCount() - o.before.GetSampleCount())
}

func (o observations) mean() float64 {
	return ratio(o.after.GetSampleSum()-o.before.GetSampleSum(), o.count())
}

// quantileBound is the upper bound of the bucket that holds that quantile, or else the highest finite bound.
func (o observations) quantileBound(share float64) (bound float64) {
	earlier := o.before.GetBucket()
	for i, bucket := range o.after.GetBucket() {
		if i >= len(earlier) || math.IsInf(bucket.GetUpperBound(), 1) {
			break
		}
		bound = bucket.GetUpperBound()
		if float64(bucket.GetCumulativeCount()-earlier[i].GetCumulativeCount()) >= share*o.count() {
			break
		}
	}
	return bound
}
