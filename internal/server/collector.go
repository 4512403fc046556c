package server

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// backstop is the GOGC at which the runtime collects by itself.
	backstop = 500
	// leastGarbage spares a small game a collection every few milliseconds.
	leastGarbage = 16 << 20
	heapGlance   = 100 * time.Millisecond
)

// collectEarly starts each garbage collection when the heap has doubled, as the
// runtime would, but with the runtime's own goal far off. Close to its goal, it
// makes whoever allocates help with the marking, and on two cores that stalls
// the game goroutine for over a tick. An operator's GOGC is left to rule.
func collectEarly(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	defer debug.SetGCPercent(debug.SetGCPercent(backstop))
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	glances := time.NewTicker(heapGlance)
	defer glances.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-glances.C:
		}
		metrics.Read(heap)
		if live, used := heap[0].Value.Uint64(), heap[1].Value.Uint64(); used > live+max(live, leastGarbage) {
			runtime.GC()
		}
	}
}
