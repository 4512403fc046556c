package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"go.yaml.in/yaml/v4"

	"cragwood/internal/base/text"
	"cragwood/internal/base/textfile"
	"cragwood/internal/content"
	"cragwood/internal/content/yamlfile"
)

// FileName is the name of the settings file in a game's folder.
const FileName = "mud.yaml"

// Load returns the settings of the game in dir, as "mud --dir DIR" would find them.
func Load(dir string) (Settings, error) {
	var s Settings
	parsed, err := kong.Must(&s).Parse([]string{"--dir=" + dir})
	if err != nil {
		return s, err
	}
	err = s.ReadFile(os.DirFS(s.Dir), parsed)
	return s, err
}

// ReadFile fills in from the folder's mud.yaml whatever neither the command line that
// was parsed into s nor the environment gave. It reports every problem in the file.
func (s *Settings) ReadFile(folder fs.FS, parsed *kong.Context) error {
	f := file{path: filepath.Join(s.Dir, FileName), parsed: parsed, lines: map[string]int{}}
	defer func() { s.warnings = f.warnings }()
	f.findMisnamed()
	data, err := fs.ReadFile(folder, FileName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("in %s: %w", s.Dir, err)
	}
	source, _ := textfile.Decode(data)
	// Settings copied from a web page have no-break spaces, which YAML takes for letters.
	source = strings.ReplaceAll(source, "\u00a0", " ")
	for decoder := yaml.NewDecoder(strings.NewReader(source)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return errors.Join(f.problems...)
		} else if err != nil {
			return f.syntaxError(err)
		}
		for _, root := range document.Content {
			f.readSettings(root)
		}
	}
}

// file is one reading of mud.yaml. Its values go through the flags' own parsers.
type file struct {
	path   string
	parsed *kong.Context
	// lines has the line on which each key was set.
	lines    map[string]int
	problems []error
	warnings content.Problems
}

// findMisnamed warns of files that were surely meant to be this one.
func (f *file) findMisnamed() {
	dir := filepath.Dir(f.path)
	read, _ := os.Stat(f.path)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if name := strings.TrimSuffix(strings.ToLower(entry.Name()), ".txt"); name != FileName && name != "mud.yml" {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		if info, err := os.Stat(path); err == nil && !os.SameFile(info, read) {
			f.warnings.Warnf(content.Position{File: path, Line: 1, Column: 1}, "this file is passed over; settings are read only from %s", FileName)
		}
	}
}

func (f *file) readSettings(root *yaml.Node) {
	if isNull(root) {
		return
	}
	if root.Kind != yaml.MappingNode {
		f.problem(root, `expected settings, one to a line, each as "key: value" with a space after the colon`)
		return
	}
	flags := fileFlags(f.parsed.Flags())
	keys := make([]string, len(flags))
	for i, flag := range flags {
		keys[i] = keyOf(flag.Name)
	}
	for pair := range slices.Chunk(root.Content, 2) {
		key := keyOf(pair[0].Value)
		switch i := slices.Index(keys, key); {
		case key == "dir":
			f.problem(pair[0], "dir cannot be set here, since it says where this file is; use --dir or MUD_DIR")
		case i < 0:
			f.problem(pair[0], "unknown key %q%s", pair[0].Value, text.DidYouMean(key, keys))
		case f.lines[key] != 0:
			f.problem(pair[0], "%s is already set on line %d; remove one of them", key, f.lines[key])
		default:
			f.lines[key] = pair[0].Line
			f.set(flags[i], unalias(pair[1]))
			if warning := yamlfile.CutAtHash(pair[0], pair[1]); warning != "" && flags[i].Target.Type() == reflect.TypeFor[string]() {
				f.warnings.Warnf(content.Position{File: f.path, Line: pair[1].Line, Column: pair[1].Column}, "%s", warning)
			}
		}
	}
}

// set checks a value, and uses it unless something outranks the file.
func (f *file) set(flag *kong.Flag, value *yaml.Node) {
	if isNull(value) {
		return
	}
	items := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode && flag.IsSlice() {
		items = value.Content
	}
	if value.Kind == yaml.MappingNode && flag.Target.Type() == reflect.TypeFor[[]Variable]() {
		items = asVariables(value)
	}
	target := newValue(flag)
	for _, item := range items {
		item = unalias(item)
		if item.Kind != yaml.ScalarNode {
			f.problem(item, "%s takes a plain value; put it in quotes if it has brackets or a colon", keyOf(flag.Name))
		} else if err := parseValue(flag, item.Value, target); err != nil {
			f.problem(item, "%s: %v", keyOf(flag.Name), err)
		}
	}
	if !f.outranked(flag) {
		flag.Apply(target)
	}
}

// asVariables spells a mapping as the flag would be given it, where a comma would start the next.
func asVariables(mapping *yaml.Node) (items []*yaml.Node) {
	for pair := range slices.Chunk(mapping.Content, 2) {
		item := *unalias(pair[1])
		item.Value = strings.ReplaceAll(pair[0].Value+"="+item.Value, ",", `\,`)
		items = append(items, &item)
	}
	return items
}

func (f *file) outranked(flag *kong.Flag) bool {
	_, inEnvironment := os.LookupEnv(flag.Envs[0])
	return inEnvironment || slices.ContainsFunc(f.parsed.Path, func(p *kong.Path) bool { return p.Flag == flag })
}

func (f *file) problem(at *yaml.Node, format string, args ...any) {
	f.problems = append(f.problems, fmt.Errorf("%s:%d:%d: %s", f.path, at.Line, at.Column, fmt.Sprintf(format, args...)))
}

func (f *file) syntaxError(err error) error {
	failure, ok := errors.AsType[*yaml.LoadError](err)
	switch {
	case !ok:
		return fmt.Errorf("%s: %w", f.path, err)
	case failure.Stage == yaml.ReaderStage:
		return fmt.Errorf("%s: %s; save the file as UTF-8 text", f.path, failure.Message)
	default:
		return fmt.Errorf(`%s:%d:%d: %s; write each setting as "key: value", with no indent and no tabs`,
			f.path, failure.Mark.Line, failure.Mark.Column, failure.Message)
	}
}

// keyOf spells a flag's name, or a key as someone typed it, as the file's key.
func keyOf(name string) string {
	return strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToLower(name))
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

func unalias(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}
