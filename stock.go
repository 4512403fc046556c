// Package cragwood holds the stock areas and rules, so that the installed
// binary needs no files beside it.
package cragwood

import (
	"embed"
	"io/fs"
)

//go:embed areas rules
var stock embed.FS

// Stock returns the built-in world: the folders "areas" and "rules".
func Stock() fs.FS { return stock }
