package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// checkCommands learns the subcommands and flags from the release's own help. Each is
// tried together with --help, so that the line is parsed and nothing is run.
func (r release) checkCommands(t *testing.T) {
	t.Parallel()
	dir, today := t.TempDir(), binary(t)
	for _, shorthand := range []string{"help", "-h", "--version"} {
		stdout(t, command(today, dir, shorthand))
	}
	_, listing, _ := strings.Cut(stdout(t, command(r.program, dir, "--help")), "Commands:")
	subcommands := regexp.MustCompile(`(?m)^  (\w+(?: \w+)*)  `).FindAllStringSubmatch(listing, -1)
	tried := 0
	for _, subcommand := range subcommands {
		name := subcommand[1]
		run := func(program string, flags ...string) (string, error) {
			said, err := command(program, dir, slices.Concat(strings.Fields(name), []string{"--help"}, flags)...).CombinedOutput()
			return string(said), err
		}
		releasedHelp, err := run(r.program)
		must(t, err)
		help, err := run(today)
		if err != nil {
			t.Errorf("mud %s is refused: %s", name, help)
			continue
		}
		compareHelp(t, name, releasedHelp, help)

		for _, spellings := range flagsIn(releasedHelp) {
			i := slices.IndexFunc(spellings, func(args []string) bool {
				_, err := run(r.program, args...)
				return err == nil
			})
			if i < 0 {
				t.Fatalf("the release takes none of %q after mud %s: add a sample value to flagsIn", spellings, name)
			}
			if said, err := run(today, spellings[i]...); err != nil {
				t.Errorf("mud %s %s is refused: %s", name, strings.Join(spellings[i], " "), said)
			}
			tried++
		}
	}
	if tried == 0 {
		t.Fatal("found no flags in the release's help")
	}
	t.Logf("tried %d flags of %d subcommands", tried, len(subcommands))
}

// flagsIn returns, for each long and short flag in a help page, some ways that it might be given.
func flagsIn(help string) (flags [][][]string) {
	for _, found := range regexp.MustCompile(`(?m)^ {2,6}(?:(-\w), )?(--[\w-]+)(?:=(\S+))?`).FindAllStringSubmatch(help, -1) {
		names, shown := strings.Fields(found[1]+" "+found[2]), strings.Trim(found[3], `"`)
		for _, name := range names {
			spellings := [][]string{{name}}
			if shown != "" {
				spellings = [][]string{{name, shown}, {name, "1"}, {name, "sword=1"}, {name, "127.0.0.1"}}
			}
			flags = append(flags, spellings)
		}
	}
	return flags
}

// compareHelp checks a subcommand's arguments and variables.
func compareHelp(t *testing.T, name, released, today string) {
	t.Helper()
	was, _, _ := strings.Cut(released, "\n")
	is, _, _ := strings.Cut(today, "\n")
	// "mud sim" would take the name of a subcommand that is gone for an argument.
	words := strings.Fields(name)
	named := strings.Contains(is, words[len(words)-1])
	if !named || strings.Count(is, "<") < strings.Count(was, "<") || strings.Count(is, " <") > strings.Count(was, " <") {
		t.Errorf("mud %s takes other arguments:\nwas %s\n is %s", name, was, is)
	}
	variable := regexp.MustCompile(`\$MUD_\w+`)
	for _, v := range variable.FindAllString(released, -1) {
		if !slices.Contains(variable.FindAllString(today, -1), v) {
			t.Errorf("mud %s does not read %s", name, v)
		}
	}
}

// checkSettings takes the # off every setting in the release's mud.yaml.
func (r release) checkSettings(t *testing.T) {
	t.Parallel()
	dir := r.initFolder(t)
	file := filepath.Join(dir, "mud.yaml")
	template, err := os.ReadFile(file)
	must(t, err)
	settings := regexp.MustCompile(`(?m)^#(\w+:)`).ReplaceAllString(string(template), "$1")
	if settings == string(template) {
		t.Fatal("found no settings in the release's mud.yaml")
	}
	writeFile(t, file, settings)
	stdout(t, command(r.program, dir, "check"))
	if said := stdout(t, command(binary(t), dir, "check")); strings.Contains(said, "mud.yaml") {
		t.Errorf("mud check finds fault with the settings:\n%s", said)
	}
	start(t, dir).create("Ann")
}
