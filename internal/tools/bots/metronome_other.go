//go:build !linux

package bots

import "time"

// metronome wakes on each beat, as nearly as Go's timers can.
type metronome struct{ ticker *time.Ticker }

// startMetronome also returns the moment from which its beats are counted.
func startMetronome() (metronome, time.Time, error) {
	start := time.Now()
	return metronome{time.NewTicker(beat)}, start, nil
}

func (m metronome) wait() { <-m.ticker.C }
func (m metronome) stop() { m.ticker.Stop() }
