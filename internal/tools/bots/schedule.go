package bots

import (
	"math/rand/v2"
	"sync"
	"time"
)

// beat is how finely commands are scheduled.
const beat = time.Millisecond

// drive keeps the players sending until stop is called.
func (s *swarm) drive(players []*bot) (stop func(), err error) {
	if s.Ahead > 0 {
		return flatOut(players, s.Ahead), nil
	}
	// Each has a moment of its own, by chance, so that commands bunch as real players' do.
	wheel := make([][]*bot, max(1, s.Every/beat))
	rng := rand.New(rand.NewPCG(s.Seed, 0))
	for _, b := range players {
		slot := rng.IntN(len(wheel))
		wheel[slot] = append(wheel[slot], b)
	}
	clock, due, err := startMetronome()
	if err != nil {
		return nil, err
	}
	return background(func(done <-chan struct{}) {
		defer clock.stop()
		// Beats that were missed are all made up, even after stop, and keep the time at which they were due.
		end := sync.OnceValue(time.Now)
		for slot := 0; ; slot = (slot + 1) % len(wheel) {
			for due = due.Add(beat); time.Now().Before(due); {
				clock.wait()
			}
			select {
			case <-done:
				if due.After(end()) {
					return
				}
			default:
			}
			for _, b := range wheel[slot] {
				b.send(due)
			}
		}
	}), nil
}

func flatOut(players []*bot, ahead int) (stop func()) {
	return background(func(done <-chan struct{}) {
		for _, b := range players {
			b.keepAhead(ahead)
		}
		<-done
		for _, b := range players {
			b.keepAhead(0)
		}
	})
}
