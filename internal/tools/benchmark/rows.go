package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"cragwood/internal/tools/bots"
)

// row is one target, with the trials that test it.
type row struct {
	name, title string
	trials      []trial
	judge       func(results) []verdict
}

// verdict is one line of the table. With no target, it is only a figure.
type verdict struct {
	figure, ours, other, target string
	pass                        bool
}

const (
	tickMS = 100
	// sameWithin is how much two times of a few microseconds may differ by, and be called the same.
	sameWithin = 1.25
	// sameSizeWithin is the share by which two servers' replies may differ in size, and be called the same.
	sameSizeWithin = 0.01
	// cpuShare is how much of the baseline's CPU a command may take.
	cpuShare = 0.7
)

func rows() []row {
	steady, idle := pace{every: time.Second}, pace{every: time.Minute}
	var (
		quiet    = trial{server: bots.Cragwood, play: bots.Quiet, pace: steady, players: 1000}
		crowd    = trial{server: bots.Cragwood, play: bots.Crowd, pace: steady, players: 1000}
		fewBusy  = trial{server: bots.Cragwood, play: bots.Quiet, pace: pace{ahead: 1}, players: 100}
		manyBusy = trial{server: bots.Cragwood, play: bots.Quiet, pace: pace{ahead: 1}, players: 1000}
		pasting  = trial{server: bots.Cragwood, play: bots.Quiet, pace: pace{ahead: 10}, players: 100}
		some     = trial{server: bots.Cragwood, play: bots.Mix, pace: steady, players: 1000, worldFor: 1000}
		many     = trial{server: bots.Cragwood, play: bots.Mix, pace: steady, players: 10_000, worldFor: 10_000}
		small    = trial{server: bots.Cragwood, play: bots.Quiet, pace: idle, players: 1, worldFor: 10_000}
		large    = trial{server: bots.Cragwood, play: bots.Quiet, pace: idle, players: 1, worldFor: 100_000}
		logins   = trial{server: bots.Cragwood, play: bots.Mix, pace: steady, players: 1000, worldFor: 1500, rush: 500}
	)
	return []row{{
		"quiet", "1,000 quiet", []trial{quiet, quiet.onTinyMUX()}, func(r results) []verdict {
			return []verdict{r.compareLatency("p50", quiet, p50, 2), r.compareLatency("p99", quiet, p99, 2)}
		},
	}, {
		"crowd", "1,000 crowd", []trial{crowd, crowd.onTinyMUX()}, func(r results) []verdict {
			return []verdict{r.compareLatency("p50", crowd, p50, 0), r.compareLatency("p99", crowd, p99, 100)}
		},
	}, {
		"same", "flat out, same replies", []trial{fewBusy, fewBusy.recited(), manyBusy, manyBusy.recited()}, func(r results) []verdict {
			ours, theirs := r.median(fewBusy, replyBytes), r.median(fewBusy.recited(), replyBytes)
			return []verdict{
				r.compareRate("100 players", fewBusy, fewBusy.recited()),
				r.compareRate("1,000 players", manyBusy, manyBusy.recited()),
				r.besideTinyMUX("CPU a command, 100 players", fewBusy, fewBusy.recited(), processCPUEach, " µs"),
				r.besideTinyMUX("the bots' CPU a command", fewBusy, fewBusy.recited(), botsCPUEach, " µs"),
				{"bytes a reply", show(ours, ""), "TinyMUX " + show(theirs, ""), "the same, within 1%", math.Abs(ours-theirs) <= sameSizeWithin*ours},
			}
		},
	}, {
		"most", "flat out, own replies", []trial{fewBusy, fewBusy.onTinyMUX(), manyBusy, manyBusy.onTinyMUX(), pasting, pasting.onTinyMUX()}, func(r results) []verdict {
			return []verdict{
				r.compareRate("100 players", fewBusy, fewBusy.onTinyMUX()),
				r.compareRate("1,000 players", manyBusy, manyBusy.onTinyMUX()),
				r.compareRate("100 pasting 10 lines", pasting, pasting.onTinyMUX()),
				r.besideTinyMUX("bytes a reply", fewBusy, fewBusy.onTinyMUX(), replyBytes, ""),
			}
		},
	}, {
		"many", "10,000 mix", []trial{many, many.onBaseline()}, func(r results) []verdict {
			saving, memory := r.median(many, savingShare), r.median(many, memoryEach)
			return []verdict{
				r.besideBaseline(verdict{figure: "p50", ours: show(r.median(many, p50), " ms")}, many, r.median, p50),
				r.besideBaseline(verdict{figure: "p99", ours: show(r.median(many, p99), " ms")}, many, r.median, p99),
				r.besideBaseline(under("p99 of the worst round", r.highest(many, p99), tickMS/2), many, r.highest, p99),
				r.compareCPU(many),
				under("tick lateness p99", r.median(many, lateness), tickMS/2),
				{"memory a player", show(memory, " KiB"), "", "at most 32 KiB", memory <= 32},
				{figure: "memory in all", ours: show(r.median(many, memoryInAll), " MiB")},
				{"commands saving", show(saving, "%"), "", "at least 5%", saving >= 5},
			}
		},
	}, {
		"growth", "growth", []trial{some, many, small, large}, func(r results) []verdict {
			atMany, atSome := r.median(many, cpuEach), r.median(some, cpuEach)
			inLarge, inSmall := r.median(large, tickTime), r.median(small, tickTime)
			return []verdict{
				{"CPU a command, 10,000", show(atMany, " µs"), "1,000: " + show(atSome, " µs"), "no more", atMany <= atSome},
				{"idle tick, 125,000 rooms", show(inLarge, " µs"), "12,500: " + show(inSmall, " µs"), "the same, within 25%", inLarge <= sameWithin*inSmall},
			}
		},
	}, worstRow(), {
		"logins", "500 logins", []trial{logins}, func(r results) []verdict {
			return []verdict{
				under("p99 of 1,000 playing", r.median(logins, p99), tickMS),
				{figure: "until all are in", ours: show(r.median(logins, seconds), " s")},
			}
		},
	}, {
		// It has rounds of its own, which give it a judge.
		name: ageRow, title: "100,000 characters",
	}}
}

func p50(r bots.Report) float64         { return r.P50 }
func p99(r bots.Report) float64         { return r.P99 }
func rate(r bots.Report) float64        { return r.Rate }
func replyBytes(r bots.Report) float64  { return r.ReplyBytes }
func seconds(r bots.Report) float64     { return r.Seconds }
func cpuEach(r bots.Report) float64     { return r.Server.CPUPerCommand }
func memoryEach(r bots.Report) float64  { return r.Server.MemoryPerPlayer }
func memoryInAll(r bots.Report) float64 { return r.Server.Memory }
func savingShare(r bots.Report) float64 { return r.Server.Saving }
func lateness(r bots.Report) float64    { return r.Server.TickLateness }
func tickTime(r bots.Report) float64    { return r.Server.TickTime }

// processCPUEach is cpuEach for any server, with metrics or without.
func processCPUEach(r bots.Report) float64 { return 1e6 * r.ServerCPU / 100 / r.Rate }
func botsCPUEach(r bots.Report) float64    { return 1e6 * r.OwnCPU / 100 / r.Rate }

// besideTinyMUX is a figure of both servers, with no target.
func (r results) besideTinyMUX(name string, t, onTinyMUX trial, figure func(bots.Report) float64, unit string) verdict {
	return verdict{figure: name, ours: show(r.median(t, figure), unit), other: "TinyMUX " + show(r.median(onTinyMUX, figure), unit)}
}

// compareLatency compares a latency with TinyMUX's. Unless times is 0, ours must be that many times lower.
func (r results) compareLatency(name string, t trial, latency func(bots.Report) float64, times float64) verdict {
	ours, theirs := r.median(t, latency), r.median(t.onTinyMUX(), latency)
	v := verdict{figure: name, ours: show(ours, " ms"), other: "TinyMUX " + show(theirs, " ms")}
	if times > 0 {
		v.target, v.pass = fmt.Sprintf("at most 1/%.0f of TinyMUX's", times), ours*times <= theirs
	}
	return v
}

func (r results) compareRate(who string, t, onTinyMUX trial) verdict {
	ours, theirs := r.median(t, rate), r.median(onTinyMUX, rate)
	return verdict{"commands a second, " + who, show(ours, ""), beside("TinyMUX", ours, theirs, ""), "at least TinyMUX's", ours >= theirs}
}

// compareCPU has a target only if the baseline was run.
func (r results) compareCPU(t trial) verdict {
	ours := r.median(t, cpuEach)
	v := verdict{figure: "CPU a command", ours: show(ours, " µs")}
	if len(r[t.onBaseline()]) > 0 {
		theirs := r.median(t.onBaseline(), cpuEach)
		v.other = beside("baseline", ours, theirs, " µs")
		v.target, v.pass = fmt.Sprintf("at most %.1f of the baseline's", cpuShare), ours <= cpuShare*theirs
	}
	return v
}

// besideBaseline adds the baseline's latency to v, if the baseline was run.
func (r results) besideBaseline(v verdict, t trial, ofRounds func(trial, func(bots.Report) float64) float64, latency func(bots.Report) float64) verdict {
	if len(r[t.onBaseline()]) > 0 {
		v.other = "baseline " + show(ofRounds(t.onBaseline(), latency), " ms")
	}
	return v
}

// beside gives another's figure, and ours as a share of it.
func beside(other string, ours, theirs float64, unit string) string {
	return fmt.Sprintf("%s %s, ratio %.2f", other, show(theirs, unit), ours/theirs)
}

func under(name string, ms float64, limit int) verdict {
	return verdict{name, show(ms, " ms"), "", fmt.Sprintf("under %d ms", limit), ms < float64(limit)}
}

// show gives about three figures.
func show(value float64, unit string) string {
	decimals := 0
	for limit := 100.0; value < limit && decimals < 3; limit /= 10 {
		decimals++
	}
	return strconv.FormatFloat(value, 'f', decimals, 64) + unit
}

// trialsOf lists each trial once, though rows share some.
func trialsOf(rows []row) (trials []trial) {
	for _, r := range rows {
		for _, t := range r.trials {
			if !slices.Contains(trials, t) {
				trials = append(trials, t)
			}
		}
	}
	return trials
}

// printTable writes Markdown, for docs/performance.md, and reports whether every target was met. An error on either server voids its row.
func printTable(out io.Writer, rows []row, found results) (pass bool) {
	table := tabwriter.NewWriter(out, 0, 0, 1, ' ', 0)
	defer table.Flush()
	line := func(cells ...string) { fmt.Fprintln(table, "| "+strings.Join(cells, "\t| ")+"\t|") }
	line("Row", "Figure", "Cragwood", "Beside", "Target", "Result")
	line(slices.Repeat([]string{"---"}, 6)...)
	pass = true
	for _, r := range rows {
		label, errors := "`"+r.name+"`: "+r.title, found.errors(r.trials...)
		for _, v := range append(r.judge(found), verdict{"errors", strconv.Itoa(errors), "", "none", errors == 0}) {
			var result string
			switch {
			case v.pass:
				result = "pass"
			case v.target != "":
				result, pass = "MISS", false
			}
			line(label, v.figure, v.ours, v.other, v.target, result)
			label = ""
		}
	}
	return pass
}
