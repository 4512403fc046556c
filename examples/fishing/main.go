// Command fishing is the whole of Cragwood, with one feature added from outside.
package main

import "cragwood"

func main() { cragwood.Main(fishing()) }
