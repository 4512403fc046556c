package cragwood

import (
	"embed"
	"io/fs"
)

//go:embed areas rules
var stock embed.FS

// Stock returns the built-in world: the folders "areas" and "rules".
func Stock() fs.FS { return stock }
