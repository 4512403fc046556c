package diku

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
)

// circleFile is one file of a CircleMUD world. Its kind is its extension, and the name of its folder.
type circleFile struct{ kind, name string }

// ReadCircle parses the world folder at the top of src, or at world or lib/world within it.
// Assignments is the server's spec_assign.c, or is empty. Records that break the format are listed in the result's Broken.
func ReadCircle(src fs.FS, assignments string, progress Progress) (*World, error) {
	w := new(World)
	files, err := w.findCircle(src)
	if err != nil {
		return nil, err
	}
	var zones Table[*Zone]
	for i, file := range files {
		progress(i, len(files), file.name)
		lines, err := readLines(src, file.name)
		if err != nil {
			return nil, err
		}
		w.parseCircle(file.kind, newScanner(file.name, lines), &zones)
	}
	w.Zones = zones.All
	w.placeInZones(&zones)
	w.assignProcedures(assignments)
	return w, nil
}

func (w *World) findCircle(src fs.FS) ([]circleFile, error) {
	for _, root := range []string{".", "world", "lib/world"} {
		var files []circleFile
		for _, kind := range []string{"zon", "wld", "mob", "obj", "shp", "trg", "qst"} {
			dir, indexes := root, []string{"index." + kind}
			if folder := locate(src, path.Join(root, kind)); folder != "" {
				dir, indexes = folder, []string{"index", "index." + kind}
			}
			names, err := w.list(src, dir, kind, indexes...)
			if err != nil {
				return nil, err
			}
			for _, name := range names {
				files = append(files, circleFile{kind, name})
			}
		}
		if slices.ContainsFunc(files, func(f circleFile) bool { return f.kind == "wld" }) {
			return files, nil
		}
	}
	return nil, errors.New("found no .wld files: name the world folder, which holds wld, mob, obj, zon and shp, and see that wld/index lists them")
}

func (w *World) parseCircle(kind string, s *scanner, zones *Table[*Zone]) {
	broken := len(w.Broken)
	switch kind {
	case "zon":
		zones.add(records(w, s, "zone", readZone), &w.Report)
	case "wld":
		w.Rooms.add(records(w, s, "room", readCircleRoom), &w.Report)
	case "mob":
		w.Mobs.add(records(w, s, "mob", readCircleMob), &w.Report)
	case "obj":
		w.Objects.add(records(w, s, "object", readCircleObject), &w.Report)
	case "shp":
		w.Shops = append(w.Shops, records(w, s, "shop", shopReader(s))...)
	case "trg":
		w.Scripts.add(records(w, s, "script", readScript), &w.Report)
	case "qst":
		w.Quests.add(records(w, s, "quest", readQuest), &w.Report)
	}
	switch _, ended := s.peek(); {
	case !ended && len(w.Broken) == broken:
		w.Report.Note(unfinished, s.position(), "the file ends here")
	case ended && slices.ContainsFunc(s.lines[s.next:], recordStart.MatchString):
		w.Report.Note(afterEnd, Position{s.file, s.next + 1}, "the $ is here")
	}
	// Many servers have scripts and quests of their own making, and the world is whole without them.
	if kind == "trg" || kind == "qst" {
		for _, err := range w.Broken[broken:] {
			w.Report.Note(unreadable, err.Position, "%s", err.Problem)
		}
		w.Broken = w.Broken[:broken]
	}
}

// placeInZones gives each record the zone whose range holds its number,
// or else the zone that its file is named for, or else one for its file.
func (w *World) placeInZones(zones *Table[*Zone]) {
	byTop := slices.SortedStableFunc(slices.Values(zones.All), func(a, b *Zone) int { return cmp.Compare(a.top, b.top) })
	made := map[string]*Zone{}
	for _, h := range slices.Concat(heads(w.Rooms), heads(w.Mobs), heads(w.Objects), heads(w.Scripts), heads(w.Quests)) {
		i, _ := slices.BinarySearchFunc(byTop, h.Vnum, func(z *Zone, v Vnum) int { return cmp.Compare(z.top, v) })
		z := zones.Get(fileNumber(h.At.File))
		if i < len(byTop) && byTop[i].bottom <= h.Vnum && (z == nil || h.Vnum < z.bottom || h.Vnum > z.top || z.bottom == 0) {
			z = byTop[i]
		}
		if source := "zone " + strings.ToLower(OneLine(stem(h.At.File))); z == nil {
			made[source] = cmp.Or(made[source], &Zone{Source: source})
			z = made[source]
		}
		h.Zone = z
	}
}

func heads[R record](t Table[R]) (all []*Header) {
	for _, r := range t.All {
		all = append(all, r.head())
	}
	return all
}

// fileNumber is the zone that a file such as 30.wld is named for.
func fileNumber(file string) Vnum {
	n, err := strconv.ParseUint(stem(file), 10, 31)
	if err != nil {
		return None
	}
	return Vnum(n)
}

func readZone(s *scanner, h Header) *Zone {
	z := &Zone{Header: h, Source: fmt.Sprint("zone ", h.Vnum), Name: s.text("the name")}
	if s.next < len(s.lines) && strings.Contains(s.lines[s.next], "~") { // tbaMUD names the builders first
		z.Builders, z.Name = z.Name, s.text("the name")
	}
	for line, _ := s.peek(); strings.HasSuffix(line, "~"); line, _ = s.peek() {
		s.note(unknownLines, "%s in #%d", excerpt(s.line("")), h.Vnum)
	}
	f := s.fields("the room range, lifespan and reset mode", 3)
	// Before CircleMUD 3.1 a zone began where the last one ended, and whoever added a builder put them second.
	if len(f) == 3 || s.number(f[0]) > s.number(f[1]) {
		f = append([]string{"0"}, f...)
		if z.Builders != "" {
			z.Builders, z.Name = z.Name, z.Builders
		}
	}
	z.bottom, z.top = Vnum(s.number(f[0])), Vnum(s.number(f[1]))
	if lifespan, mode := s.number(f[2]), s.number(f[3]); mode != 0 {
		z.Lifespan = max(1, lifespan)
	}
	if len(f) >= 10 {
		z.MinLevel, z.MaxLevel = s.number(f[8]), s.number(f[9])
		s.lose(zoneFlags, slices.ContainsFunc(f[4:8], isSet))
		s.surplus(f, 10)
	} else {
		s.surplus(f, 4)
	}

	for {
		line := s.line("the S that ends a zone")
		switch {
		case s.err != nil, split(line + " .")[0] == "S":
			return z
		case line[0] == '$':
			s.next--
			return z
		case line[0] == '#':
			s.fail("expected the S that ends a zone, but found %s", excerpt(line))
		default:
			z.Resets = append(z.Resets, readReset(s, line))
		}
	}
}

func readReset(s *scanner, line string) Reset {
	r := Reset{At: s.position(), Command: line[0]}
	var count int
	switch r.Command {
	case 'M', 'O', 'E', 'P', 'D', 'T':
		count = 3
	case 'G', 'R':
		count = 2
	default: // V, and the inventions of other servers, are reported when the zone is reset
		return r
	}
	words := strings.Fields(line[1:])
	if r.Command == 'T' && len(words) == count {
		count--
	}
	if len(words) <= count {
		s.fail("the %c command needs %d numbers, but found %s", r.Command, count+1, excerpt(line))
		return r
	}
	r.Chained = s.number(words[0]) != 0
	for i := range count {
		r.Args[i] = s.number(words[i+1])
	}
	return r
}
