package circle

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/textfile"
)

const maxFileSize = 64 << 20

// Progress is told of each step of a long job, before the step is taken.
type Progress func(done, total int, name string)

// Read parses the world folder at the top of src, or at world or lib/world
// within it. Records that break the format are listed in the result's Broken.
func Read(src fs.FS, progress Progress) (*World, error) {
	w := new(World)
	files, err := w.find(src)
	if err != nil {
		return nil, err
	}
	for i, file := range files {
		progress(i, len(files), file.name)
		lines, err := readLines(src, file.name)
		if err != nil {
			return nil, err
		}
		w.parse(file.kind, newScanner(file.name, lines))
	}
	return w, nil
}

// fileKind is the extension of a kind of file, and the name of its folder.
type fileKind string

const (
	zoneFile   fileKind = "zon"
	roomFile   fileKind = "wld"
	mobFile    fileKind = "mob"
	objectFile fileKind = "obj"
	shopFile   fileKind = "shp"
)

type sourceFile struct {
	kind fileKind
	name string
}

func (w *World) parse(kind fileKind, s *scanner) {
	switch kind {
	case zoneFile:
		w.zones.addAll(records(w, s, "zone", readZone), &w.Report)
	case roomFile:
		w.rooms.addAll(records(w, s, "room", readRoom), &w.Report)
	case mobFile:
		w.mobs.addAll(records(w, s, "mob", readMob), &w.Report)
	case objectFile:
		w.objects.addAll(records(w, s, "object", readObject), &w.Report)
	case shopFile:
		w.shops = append(w.shops, records(w, s, "shop", shopReader(s))...)
	}
}

func (t *table[R]) addAll(records []R, report *Report) {
	for _, r := range records {
		t.add(r, report)
	}
}

func (w *World) find(src fs.FS) ([]sourceFile, error) {
	for _, root := range []string{".", "world", "lib/world"} {
		var files []sourceFile
		for _, kind := range []fileKind{zoneFile, roomFile, mobFile, objectFile, shopFile} {
			names, err := w.list(src, root, kind)
			if err != nil {
				return nil, err
			}
			for _, name := range names {
				files = append(files, sourceFile{kind, name})
			}
		}
		if slices.ContainsFunc(files, func(f sourceFile) bool { return f.kind == roomFile }) {
			return files, nil
		}
	}
	return nil, errors.New("found no .wld files: name the world folder, which holds wld, mob, obj, zon and shp, and see that wld/index lists them")
}

// list names the files of one kind: those in its folder, or else those loose in root.
func (w *World) list(src fs.FS, root string, kind fileKind) ([]string, error) {
	entries, err := fs.ReadDir(src, root)
	if err != nil {
		if errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		}
		return nil, err
	}
	dir, index := root, ""
	if folder := named(entries, string(kind)); folder != "" {
		dir = path.Join(root, folder)
		if entries, err = fs.ReadDir(src, dir); err != nil {
			return nil, err
		}
		index = named(entries, "index")
	}

	var present []string
	for _, e := range entries {
		if name := e.Name(); !e.IsDir() && name[0] != '.' && strings.EqualFold(path.Ext(name), "."+string(kind)) {
			present = append(present, path.Join(dir, name))
		}
	}
	slices.SortStableFunc(present, func(a, b string) int { return int(fileNumber(a) - fileNumber(b)) })
	if index == "" {
		return present, nil
	}
	return w.indexed(src, path.Join(dir, index), entries, present)
}

// indexed names the files that an index lists, and notes where it and its folder disagree.
func (w *World) indexed(src fs.FS, index string, entries []fs.DirEntry, present []string) ([]string, error) {
	lines, err := readLines(src, index)
	if err != nil {
		return nil, err
	}
	var listed []string
	for i, line := range lines {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "$") {
			break
		}
		if isComment(line) {
			continue
		}
		name := named(entries, line)
		file := path.Join(path.Dir(index), name)
		if name == "" {
			w.Report.note(absent, Position{index, i + 1}, "%s", line)
		} else if !slices.Contains(listed, file) {
			listed = append(listed, file)
		}
	}
	for _, file := range present {
		if !slices.Contains(listed, file) {
			w.Report.note(unlisted, Position{file, 1}, "add it to %s to import it", index)
		}
	}
	return listed, nil
}

// named finds an entry in any case, since many worlds have passed through DOS.
func named(entries []fs.DirEntry, name string) (found string) {
	for _, e := range entries {
		if e.Name() == name {
			return name
		}
		if strings.EqualFold(e.Name(), name) {
			found = e.Name()
		}
	}
	return found
}

// fileNumber is the zone that a file such as 30.wld is named for.
func fileNumber(file string) vnum {
	n, err := strconv.ParseUint(stem(file), 10, 31)
	if err != nil {
		return none
	}
	return vnum(n)
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

func readLines(src fs.FS, name string) ([]string, error) {
	info, err := fs.Stat(src, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > maxFileSize {
		return nil, fmt.Errorf("%q is not a plain file of at most %d MiB", name, maxFileSize>>20)
	}
	data, err := fs.ReadFile(src, name)
	if err != nil {
		return nil, err
	}
	content, _ := textfile.Decode(data)
	carriageReturn := "" // the online editors leave these on either side of a line feed
	if !strings.Contains(content, "\n") {
		carriageReturn = "\n"
	}
	content = strings.TrimRight(strings.ReplaceAll(content, "\r", carriageReturn), "\n\x1a")
	return strings.Split(content, "\n"), nil
}
