// Command mud runs Cragwood, and holds the tools for building and operating it.
package main

import "cragwood"

func main() { cragwood.Main() }
