package bots

import (
	"fmt"
	"os"
	"time"

	"golang.org/x/sys/unix"

	"cragwood/internal/net/rawsock"
)

// metronome wakes on each beat. Go's own timers can be a millisecond late,
// which is many times the latency that is being measured.
type metronome struct {
	timer *os.File
	beats *rawsock.Stream
	count []byte
}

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
	timer := os.NewFile(uintptr(fd), "timer")
	beats, _ := rawsock.New(timer) // it fails only for a file that is closed
	return metronome{timer, beats, make([]byte, 8)}, start, nil
}

func (m metronome) wait() {
	_, _ = m.beats.Read(m.count) // it fails only once it is stopped
}

func (m metronome) stop() { m.timer.Close() }
