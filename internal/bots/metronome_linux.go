package bots

import (
	"fmt"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// metronome wakes on each beat. Go's own timers can be a millisecond late,
// which is many times the latency that is being measured.
type metronome struct{ timer *os.File }

// startMetronome also returns the moment from which its beats are counted.
func startMetronome() (metronome, time.Time, error) {
	fd, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_NONBLOCK|unix.TFD_CLOEXEC)
	if err != nil {
		return metronome{}, time.Time{}, fmt.Errorf("making a timer: %w", err)
	}
	period := unix.NsecToTimespec(beat.Nanoseconds())
	start := time.Now()
	if err := unix.TimerfdSettime(fd, 0, &unix.ItimerSpec{Interval: period, Value: period}, nil); err != nil {
		unix.Close(fd)
		return metronome{}, time.Time{}, fmt.Errorf("setting a timer: %w", err)
	}
	return metronome{os.NewFile(uintptr(fd), "timer")}, start, nil
}

func (m metronome) wait() {
	var beats [8]byte
	_, _ = m.timer.Read(beats[:]) // it fails only once it is stopped
}

func (m metronome) stop() { m.timer.Close() }
