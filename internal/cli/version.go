package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

type versionCmd struct{}

func (versionCmd) Run(p *Program, con console) error {
	line := fmt.Sprintf("cragwood %s, %s, %s/%s", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	if len(p.added) > 0 {
		var names []string
		for _, e := range p.added {
			names = append(names, e.Name)
		}
		line += "\nextensions: " + strings.Join(names, ", ")
	}
	_, err := fmt.Fprintln(con.Out, line)
	return err
}

// version is the tag or commit that the go command stamped on this build. With an owner's main, it is that of their module.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
