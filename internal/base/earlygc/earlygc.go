// Package earlygc starts garbage collections before the runtime would. The collector
// belongs to the whole process, so only a main may use this, and never the library.
package earlygc

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// fallbackGCPercent is the GOGC at which the runtime collects by itself.
	fallbackGCPercent = 500
	// minGarbage spares a small game a collection every few milliseconds.
	minGarbage        = 16 << 20
	heapCheckInterval = 100 * time.Millisecond
)

// Run starts each garbage collection when the heap has doubled, as the
// runtime would, but with the runtime's own goal far off. Close to its goal, it
// makes whoever allocates help with the marking, and on two cores that stalls
// the game goroutine for over a tick. It returns only if GOGC is set.
func Run() {
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(fallbackGCPercent)
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	for range time.Tick(heapCheckInterval) {
		metrics.Read(heap)
		if live, used := heap[0].Value.Uint64(), heap[1].Value.Uint64(); used > live+max(live, minGarbage) {
			runtime.GC()
		}
	}
}
