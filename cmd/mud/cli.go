package main

// cli lists the subcommands. Each is a type with a Run method, in a file of its own.
type cli struct {
	Version versionCmd `cmd:"" help:"Print the version."`
}
