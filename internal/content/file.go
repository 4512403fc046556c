package content

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"cragwood/internal/base/textfile"
	"cragwood/internal/content/yamlfile"
	"cragwood/internal/model/def"
)

// File is an area or rule file.
type File struct {
	// Path is within Source.Stock if BuiltIn is set, otherwise within Source.Dir.
	Path    string
	BuiltIn bool
}

// file is a File as it is being loaded.
type file struct {
	File
	fsys fs.FS
	// fromEngine is set for the engine's own files. In those a key keeps its stock meaning, even if an extension has one of the same name.
	fromEngine bool
	// without lists top-level keys to pass over.
	without []string
	// draft, if set, is read in place of the file.
	draft []byte
	// sum is the hash of the bytes that were read.
	sum digest
	// label is its name in problems.
	label string
	// area is what bare ids in it belong to. Rule files have none.
	area def.AreaID
	// root is nil if the file is empty or broken.
	root     *node
	broken   bool
	problems Problems
	// warnings are about valid YAML that may not say what was meant.
	warnings Problems
}

func (f *file) start() Position { return Position{f.label, 1, 1} }

// IsSource reports whether a file of this name is loaded. What editors and
// archivers leave beside a file is not.
func IsSource(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return (ext == ".yaml" || ext == ".yml") && !textfile.Hidden(name)
}

// hasStrayTxt reports whether name is that of an area, a rule file or a walk-through, with ".txt" added by an editor.
func hasStrayTxt(name string) bool {
	stem, added := strings.CutSuffix(strings.ToLower(name), ".txt")
	return added && (IsSource(stem) || path.Ext(stem) == ".walk")
}

// list finds the files in folder and below it: the built-in ones, then the operator's.
func (s Source) list(folder string, problems *Problems) []*file {
	var files []*file
	for i, fsys := range []fs.FS{s.Stock, s.Dir} {
		if fsys == nil {
			continue
		}
		for _, entry := range textfile.Walk(fsys, folder) {
			f := &file{File: File{entry.Path, i == 0}, fsys: fsys, label: filepath.Join(s.Path, filepath.FromSlash(entry.Path))}
			if f.BuiltIn {
				f.label, f.fromEngine = "built-in/"+entry.Path, s.ShippedBy[entry.Path] == ""
			}
			switch {
			case !entry.Folder && IsSource(entry.Path):
				files = append(files, f)
			case entry.Link && entry.Err != nil:
				problems.Warnf(f.start(), "%v, so it is passed over", entry.Err)
			case entry.Err != nil:
				problems.Errorf(f.start(), "cannot read this folder: %v", withoutPath(entry.Err))
			case hasStrayTxt(entry.Path):
				problems.Warnf(f.start(), "this file is passed over, because its name ends in .txt; take that off")
			}
		}
	}
	return s.withDrafts(folder, s.bared(folder, files))
}

// withDrafts lays the drafts over the files of a folder.
func (s Source) withDrafts(folder string, files []*file) []*file {
	for _, name := range slices.Sorted(maps.Keys(s.Drafts)) {
		files = slices.DeleteFunc(files, func(f *file) bool { return f.File == File{Path: name} })
		if draft := s.Drafts[name]; draft != nil && strings.HasPrefix(name, folder+"/") {
			files = append(files, &file{File: File{Path: name}, draft: draft, label: filepath.Join(s.Path, filepath.FromSlash(name))})
		}
	}
	return files
}

// withoutPath strips the path from err, since a problem names its file already.
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}

func (f *file) parse() {
	data, err := f.readAndSum()
	if err != nil {
		f.problems.Errorf(f.start(), "cannot read this file: %v", withoutPath(err))
		f.broken, f.area = true, f.guessArea("")
		return
	}
	source, _ := textfile.Decode(data)
	root, err := yamlfile.Parse(source)
	if failure, ok := errors.AsType[*yamlfile.Error](err); ok {
		f.problems.Errorf(Position{f.label, failure.Line, failure.Column}, "%s", failure.Message)
		f.broken, f.area = true, f.guessArea(source)
	} else if root != nil {
		f.root = newTree(f, root, source)
		f.root.pairs = slices.DeleteFunc(f.root.pairs, func(p pair) bool { return slices.Contains(f.without, p.key.value) })
	}
}

var errTooLarge = errors.New("it is larger than 32 MiB, which is the limit; split it up")

func (f *file) read() ([]byte, error) {
	if len(f.draft) > yamlfile.MaxBytes {
		return nil, errTooLarge
	} else if f.draft != nil {
		return f.draft, nil
	}
	// Opening a pipe would wait for ever.
	if info, err := fs.Stat(f.fsys, f.Path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	opened, err := f.fsys.Open(f.Path)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	data, err := io.ReadAll(io.LimitReader(opened, yamlfile.MaxBytes+1))
	if len(data) > yamlfile.MaxBytes {
		return nil, errTooLarge
	}
	return data, err
}

// guessArea names the area of a file that cannot be loaded, so that references to it are not reported too.
func (f *file) guessArea(source string) def.AreaID {
	for line := range strings.Lines(source) {
		if words := strings.Fields(line); len(words) > 1 && strings.HasPrefix(line, "area:") {
			return def.AreaID(fold(strings.Trim(words[1], `"'`)))
		}
	}
	return def.AreaID(fold(strings.TrimSuffix(path.Base(f.Path), path.Ext(f.Path))))
}
