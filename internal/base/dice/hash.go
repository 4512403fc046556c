package dice

import "hash/fnv"

// Hash is a fraction from 0 up to 1 that follows from its arguments alone. It is chance that can be looked up ahead of time, and needs no saving.
func Hash(seed, turn int64, about string) float64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(about)) // a hash never fails
	const bits = 53
	return float64(mix(mix(h.Sum64()^uint64(seed))^uint64(turn))>>(64-bits)) / (1 << bits)
}

// mix is the step of SplitMix64.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
