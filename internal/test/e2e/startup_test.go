package e2e

import (
	"net"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhatStopsTheStartSaysWhatToDo(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { taken.Close() })
	for name, c := range map[string]struct {
		file, content string
		flag          string
		want          []string
	}{
		"a port in use":        {flag: "--telnet=" + taken.Addr().String(), want: []string{"already in use", "--telnet"}},
		"a later port in use":  {flag: "--metrics=" + taken.Addr().String(), want: []string{"already in use", "--metrics"}},
		"no certificate":       {flag: "--tls=127.0.0.1:0", want: []string{"--tls-cert"}},
		"an unwritable folder": {file: "data", want: []string{"cannot write to data", "--dir"}},
		"a damaged database":   {file: "data/mud.db", content: strings.Repeat("rubble", 200), want: []string{"is damaged", "mud restore"}},
		"a broken area":        {file: "areas/bad.yaml", content: "area: bad\nromos: {}\n", want: []string{"\nareas/bad.yaml:2:1: "}},
		"an unknown setting":   {file: "mud.yaml", content: "telent: 4000\n", want: []string{"mud.yaml:1:1: ", `did you mean "telnet"`}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, flags := t.TempDir(), testFlags()
			if c.file != "" {
				writeFile(t, filepath.Join(dir, c.file), c.content)
			}
			if c.flag != "" {
				flags = append(flags, c.flag)
			}
			mud(dir, flags...).ends(t, 1, c.want...)
		})
	}
}

func TestTheCommandLine(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	mud(dir, "version").ends(t, 0, "cragwood ")
	mud(dir, "serve", "--help").ends(t, 0, "--telnet", "MUD_TELNET")
	mud(dir, "--tick", "soon").ends(t, 2, "not a length of time")
	mud(dir, "bakcup").ends(t, 2, `did you mean "backup"`)
	mud(dir, "backup", "copy.db").ends(t, 1, "--dir")
	mud(dir, "grant", "ann", "admin").ends(t, 1, "--dir")
	mud(dir, "grant", "ann", "amdin").ends(t, 2, `did you mean "admin"`)
}
