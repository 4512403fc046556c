// Command mud runs Cragwood, and holds the tools for building and operating it.
package main

import (
	"cragwood"
	"cragwood/internal/base/earlygc"
)

func main() {
	go earlygc.Run()
	cragwood.Main()
}
