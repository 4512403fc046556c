package cli

// cli lists the subcommands. Each is a type with a Run method, in a file of its own.
type cli struct {
	Serve    serveCmd    `cmd:"" help:"Run the game. This is what mud alone does."`
	Init     initCmd     `cmd:"" help:"Write the stock areas, rules and settings into a folder."`
	Check    checkCmd    `cmd:"" help:"Check a folder's areas and rules, and that they can be played."`
	Test     testCmd     `cmd:"" help:"Play the walk-throughs that are kept beside a folder's areas, or play at random."`
	Sim      simCmd      `cmd:"" help:"Fight or climb many times with the real rules, and report the odds."`
	Map      mapCmd      `cmd:"" help:"Draw an area as an SVG map."`
	Import   importCmd   `cmd:"" help:"Bring in a world from another server."`
	Bots     botsCmd     `cmd:"" help:"Load a server with simulated players, and report its latency."`
	Backup   backupCmd   `cmd:"" help:"Copy the database, or the whole game, to a file, even while the game runs."`
	Restore  restoreCmd  `cmd:"" help:"Put a backup in place of a stopped game."`
	Password passwordCmd `cmd:"" help:"Give a character a new password, read from the terminal or standard input."`
	Grant    grantCmd    `cmd:"" help:"Give a character a role."`
	Export   exportCmd   `cmd:"" help:"Print all that the game holds about a character, as JSON."`
	Erase    eraseCmd    `cmd:"" help:"Remove a character and every trace of them from the database."`
	Prune    pruneCmd    `cmd:"" help:"Delete the characters who have not logged in for a long time."`
	Version  versionCmd  `cmd:"" help:"Print the version."`
}
