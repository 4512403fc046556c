// Package cragwood is a MUD server as a library. A main that calls [Main] is the whole
// program, with the stock world built in, and with whatever features it is given.
//
// Package [cragwood/ext] is how those features are written, and docs/extending.md is a tutorial.
package cragwood

import (
	"io"

	"cragwood/ext"
	"cragwood/internal/cli"
)

// Extension is one feature of a game.
type Extension = ext.Extension

// Main runs the mud command, with the extensions in the server and in every tool. It does not return.
// If an extension is faulty, it says why and exits with status 1 before it does anything else.
func Main(extensions ...Extension) { cli.Main(stock, extensions...) }

// Play plays a walk-through in a new game that has the built-in world and the extensions. It needs no
// server or database, and is the same every time. The error is the first line that is not true, or a panic.
//
// What is typed and read goes to transcript, apart from what is read on logging in.
// docs/building.md describes the script.
func Play(script string, transcript io.Writer, extensions ...Extension) error {
	p, err := cli.NewProgram(stock, extensions...)
	if err != nil {
		return err
	}
	return p.Play(script, transcript)
}

// PlayAtRandom plays one game of "mud test --random" in the built-in world: five players type anything, the extensions'
// verbs most of all, through crashes and copyovers. The error is the first panic, error that is not a refusal,
// unsaved change, or item or coin that was lost or doubled, with what led up to it. A seed always gives the same game.
func PlayAtRandom(seed uint64, extensions ...Extension) error {
	p, err := cli.NewProgram(stock, extensions...)
	if err != nil {
		return err
	}
	return p.PlayAtRandom(seed)
}
