// Package cli is the command line of the program: the server, and the tools for building and operating it.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"cragwood/ext"

	"github.com/alecthomas/kong"
)

// console is the standard streams. A subcommand's Run method can ask for it,
// for the *Program, and for a context.Context that ends at SIGINT or SIGTERM.
type console struct {
	In       io.Reader
	Out, Err io.Writer
}

// errReported makes mud exit with status 1 when a subcommand has already said why.
var errReported = errors.New("failed")

const (
	exitFailure = 1
	exitUsage   = 2
)

// Main runs the program, and exits.
func Main(stock fs.FS, extensions ...ext.Extension) {
	p, err := NewProgram(stock, extensions...)
	if err != nil {
		fmt.Fprintln(os.Stderr, "mud:", err)
		os.Exit(exitFailure)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	os.Exit(p.run(ctx, os.Args[1:], console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

// run carries out one command line and returns the exit status.
func (p *Program) run(ctx context.Context, args []string, con console) int {
	parser := kong.Must(&cli{},
		kong.Name("mud"),
		kong.Description("Cragwood, a MUD server. With no command, it runs the game."),
		kong.Writers(con.Out, con.Err),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(con, p),
	)
	command, err := parser.Parse(withCommand(args))
	if err != nil {
		fmt.Fprintf(con.Err, "mud: %v\nRun \"mud --help\" for the commands, or \"mud COMMAND --help\" for one's flags.\n", err)
		return exitUsage
	}
	if err := command.Run(); err != nil {
		if !errors.Is(err, errReported) {
			fmt.Fprintln(con.Err, "mud:", err)
		}
		return exitFailure
	}
	return 0
}

// withCommand supplies "serve" where no command is named. Kong could, but would then not suggest one for a typo.
func withCommand(args []string) []string {
	switch {
	case len(args) == 0:
		return []string{"serve"}
	case args[0] == "help":
		return append(slices.Clone(args[1:]), "--help")
	case args[0] == "--version":
		return []string{"version"}
	case args[0] != "-h" && args[0] != "--help" && strings.HasPrefix(args[0], "-"):
		return append([]string{"serve"}, args...)
	default:
		return args
	}
}
