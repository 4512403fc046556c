package bots

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Report is what a run measured. A latency is from when a command was due to the end of its reply.
type Report struct {
	Play Play `json:"play"`
	// Players and Rushed count those that got in, before and during the measurement.
	Players  int     `json:"players"`
	Rushed   int     `json:"rushed,omitempty"`
	Seconds  float64 `json:"seconds"`
	Commands int     `json:"commands"`
	Rate     float64 `json:"commands_per_second"`
	P50      float64 `json:"p50_ms"`
	P99      float64 `json:"p99_ms"`
	Slowest  float64 `json:"slowest_ms"`
	Errors   int     `json:"errors"`
	// ReplyBytes is the mean size of a reply, with its prompt, its mark and what else the bot saw meanwhile. Telnet's commands do not count.
	ReplyBytes float64 `json:"bytes_per_reply"`
	// OwnCPU is the percentage of a core that the bots took. Near 100, it is they who are being measured.
	OwnCPU float64 `json:"own_cpu_percent"`
	// ServerCPU is the same for the process that Config.PID names.
	ServerCPU float64 `json:"-"`
	// Faults counts the errors by their cause.
	Faults     map[string]int     `json:"faults,omitempty"`
	Activities map[Activity]Count `json:"activities"`
	Server     *Server            `json:"server,omitempty"`
}

// Count is how many commands were sent, and how many of those the game carried out at once.
type Count struct {
	Sent int `json:"sent"`
	Done int `json:"done"`
}

// Server is what the server's own metrics say of the same time.
type Server struct {
	CPUPerCommand float64 `json:"cpu_per_command_us"`
	// Saving is the percentage of commands that were committed before they were answered. Vitals and position do not count.
	Saving float64 `json:"saving_percent"`
	// TickLateness is the top of the bucket that holds the 99th percentile.
	TickLateness float64 `json:"tick_lateness_p99_ms"`
	TickTime     float64 `json:"tick_mean_us"`
	// MemoryPerPlayer is all that the resident set grew by from before the first login, shared out.
	MemoryPerPlayer float64 `json:"memory_per_player_kib"`
	Memory          float64 `json:"memory_mib"`
}

func (r Report) String() string {
	var b strings.Builder
	row := func(label, format string, args ...any) {
		fmt.Fprintf(&b, "%-10s"+format+"\n", append([]any{label}, args...)...)
	}
	row("players", "%d, playing %s", r.Players, r.Play)
	if r.Rushed > 0 {
		row("rush", "%d more logged in at once, in %.1f s", r.Rushed, r.Seconds)
	}
	row("commands", "%d in %.1f s, %.0f a second", r.Commands, r.Seconds, r.Rate)
	for _, activity := range slices.Sorted(maps.Keys(r.Activities)) {
		count := r.Activities[activity]
		row("", "%5.1f%% %s, %.0f%% carried out", 100*ratio(float64(count.Sent), float64(r.Commands)), activity, 100*ratio(float64(count.Done), float64(count.Sent)))
	}
	row("latency", "p50 %.2f ms, p99 %.2f ms, slowest %.2f ms", r.P50, r.P99, r.Slowest)
	row("bots", "%.0f%% of a core", r.OwnCPU)
	if s := r.Server; s != nil {
		row("server", "%.1f µs of CPU a command, %.1f%% of commands saving", s.CPUPerCommand, s.Saving)
		row("", "%.0f MiB resident, having grown by %.1f KiB a player", s.Memory, s.MemoryPerPlayer)
		row("", "ticks take %.0f µs, and 99%% start within %.2f ms of their time", s.TickTime, s.TickLateness)
	}
	row("errors", "%d", r.Errors)
	for _, why := range slices.Sorted(maps.Keys(r.Faults)) {
		row("", "%d: %s", r.Faults[why], why)
	}
	return b.String()
}
