package main

// cli lists the subcommands. Each is a type with a Run method, in a file of its own.
type cli struct {
	Map     mapCmd     `cmd:"" help:"Draw an area as an SVG map."`
	Import  importCmd  `cmd:"" help:"Bring in a world from another server."`
	Version versionCmd `cmd:"" help:"Print the version."`
}
