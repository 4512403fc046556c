package dice

import "math/rand/v2"

// Source is a seeded random number generator. Its state can be written out, so a game
// can stop in one process and go on in another with the same rolls.
type Source struct {
	*rand.Rand
	state *rand.PCG
}

// NewSource starts the stream that belongs to seed.
func NewSource(seed uint64) *Source {
	state := rand.NewPCG(seed, seed^0x9e3779b97f4a7c15)
	return &Source{Rand: rand.New(state), state: state}
}

// Roll throws d. The result is never negative.
func (s *Source) Roll(d Dice) int {
	sum := d.Bonus
	for range d.Count {
		sum += 1 + s.IntN(d.Sides)
	}
	return max(0, sum)
}

// Chance is true percent times in a hundred.
func (s *Source) Chance(percent float64) bool { return s.Float64()*100 < percent }

// Pick returns one of choices, which must not be empty.
func Pick[T any](s *Source, choices []T) T { return choices[s.IntN(len(choices))] }

// MarshalBinary writes the stream's position.
func (s *Source) MarshalBinary() ([]byte, error) { return s.state.MarshalBinary() }

// UnmarshalBinary moves the stream to a written position.
func (s *Source) UnmarshalBinary(b []byte) error { return s.state.UnmarshalBinary(b) }
