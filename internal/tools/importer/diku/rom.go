package diku

import (
	"cmp"
	"errors"
	"io/fs"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// romLifespan is the minutes between resets of an area that has players in it.
const romLifespan = 15

var (
	sectionStart = regexp.MustCompile(`^#([A-Z]{3,}|\$)(?:\s+(.*))?$`)
	// credits are a range of levels, a builder and a title: "{ 5 15} Raff    Dwarven Day Care".
	credits = regexp.MustCompile(`^\s*(?:[{\[(]\s*(\d{0,3})[\s-]*(\d{0,3})[^}\])]*[}\])]\s*(\S+)\s*)?(.*)$`)
)

// romReader holds what one file says of records that may be in another.
type romReader struct {
	*World
	specials []special
	programs Table[*Script]
	calls    []programCall
	petShops []*Room
	// levels has the mobs whose numbers Merc works out in play, and so with them those of what they carry.
	levels map[Vnum]int
}

type special struct {
	at   Position
	mob  Vnum
	name string
}

// programCall attaches a MOBprogram that is written in a section of its own.
type programCall struct {
	mob     *Mob
	program *Script
}

// ReadROM parses one ROM or Merc area file in src or, if name is ".", all those of a folder, its area folder, or their area.lst.
// Records that break the format are listed in the result's Broken.
func ReadROM(src fs.FS, name string, progress Progress) (*World, error) {
	r := &romReader{World: new(World), levels: map[Vnum]int{}}
	files, err := r.findAreas(src, name)
	if err != nil {
		return nil, err
	}
	for i, file := range files {
		progress(i, len(files), file)
		lines, err := readLines(src, file)
		if err != nil {
			return nil, err
		}
		r.parseArea(newScanner(file, lines))
	}
	r.link()
	return r.World, nil
}

func (r *romReader) findAreas(src fs.FS, name string) ([]string, error) {
	if strings.EqualFold(path.Ext(name), ".lst") {
		return r.indexed(src, name, nil)
	}
	if name != "." {
		return []string{name}, nil
	}
	for _, dir := range []string{".", "area", "areas"} {
		if files, err := r.list(src, cmp.Or(locate(src, dir), dir), "are", "area.lst"); err != nil || len(files) > 0 {
			return files, err
		}
	}
	return nil, errors.New("found no .are files: name one, or the folder that holds them and area.lst")
}

func (r *romReader) parseArea(s *scanner) {
	file := strings.ToLower(path.Base(s.file))
	zone := &Zone{Header: Header{At: s.position()}, Source: OneLine(file), Name: stem(file), Lifespan: romLifespan}
	r.Zones, s.record.Zone = append(r.Zones, zone), zone
	s.ends = func(line string) bool { return line == "#0" || sectionStart.MatchString(line) }
	for {
		s.err, s.report, s.anyTilde = nil, Report{}, true
		line, more := s.peek()
		if !more {
			r.Report.Note(unfinished, s.position(), "the file ends here")
			return
		}
		s.next++
		switch m := sectionStart.FindStringSubmatch(line); {
		case line == "#0":
		case m == nil:
			s.fail("expected a section, such as #ROOMS, but found %s", excerpt(line))
			s.skipSection()
		case m[1] == "$":
			return
		default:
			r.parseSection(s, zone, m[1], m[2])
		}
		if s.err != nil {
			r.Broken = append(r.Broken, s.err)
		}
	}
}

func (s *scanner) skipSection() (skipped bool) {
	for ; s.next < len(s.lines) && !sectionStart.MatchString(strings.TrimSpace(s.lines[s.next])); s.next++ {
		skipped = skipped || !slices.Contains([]string{"", "S", "0", "#0"}, strings.TrimSpace(s.lines[s.next]))
	}
	return skipped
}

// parseSection reads what follows a section's name. Rest is what stands on the same line.
func (r *romReader) parseSection(s *scanner, zone *Zone, name, rest string) {
	switch name {
	case "AREA":
		zone.readHeader(s, rest)
	case "AREADATA":
		zone.readFields(s)
	case "MOBILES", "MOBOLD":
		r.Mobs.add(records(r.World, s, "mob", r.readMob), &r.Report)
	case "OBJECTS", "OBJOLD":
		r.Objects.add(records(r.World, s, "object", readROMObject), &r.Report)
	case "ROOMS":
		r.Rooms.add(records(r.World, s, "room", r.readRoom), &r.Report)
	case "MOBPROGS":
		if line, _ := s.peek(); recordStart.MatchString(line) {
			r.programs.add(records(r.World, s, "program", readProgram), &r.Report)
		} else {
			r.passOver(s, name)
		}
	case "RESETS":
		r.eachLine(s, func(f []string) { zone.Resets = append(zone.Resets, readROMReset(s, f)...) })
	case "SHOPS":
		r.eachLine(s, func(f []string) { r.readShop(s, f) })
	case "SPECIALS":
		r.eachLine(s, func(f []string) { r.readSpecial(s, f) })
	default:
		r.passOver(s, name)
	}
}

// passOver counts a section that is skipped, unless it is empty.
func (r *romReader) passOver(s *scanner, name string) {
	at := s.position()
	skipped := s.skipSection()
	if skipped {
		r.Report.Note(otherSection, at, "#%s", name)
	}
}

// eachLine reads a section that has one record to a line.
func (r *romReader) eachLine(s *scanner, read func(fields []string)) {
	for line, more := s.peek(); more && !s.ends(line); line, more = s.peek() {
		s.next++
		data, _, _ := strings.Cut(line, ";")
		f := strings.Fields(strings.Split(data, "*")[0])
		if len(f) == 0 {
			continue
		}
		if f[0] == "S" || f[0] == "0" {
			return
		}
		s.report, s.record.At = Report{}, s.position()
		read(f)
		if s.err != nil {
			r.Broken, s.err = append(r.Broken, s.err), nil
		}
		r.Report.merge(s.report)
	}
}

// readHeader reads Merc's line of credits, or ROM's file name, title and credits.
func (z *Zone) readHeader(s *scanner, rest string) {
	texts := []string{rest}
	for line, more := s.more(); more; line, more = s.more() {
		texts = append(texts, line)
		s.next++
	}
	texts = strings.Split(strings.Join(texts, " "), "~")
	if len(texts) > 3 {
		z.credit(s, texts[2])
		z.Name = s.decode(texts[1])
	} else {
		z.credit(s, texts[0])
	}
}

// readFields reads the header that online editors write.
func (z *Zone) readFields(s *scanner) {
	var title string
	for line, more := s.more(); more; line, more = s.more() {
		s.next++
		key, value, _ := strings.Cut(strings.TrimSuffix(strings.ReplaceAll(line, "\t", " "), "~"), " ")
		switch key {
		case "Name":
			z.credit(s, value)
			title = z.Name
		case "Credits":
			z.credit(s, value)
		}
	}
	z.Name = cmp.Or(title, z.Name)
}

func (z *Zone) credit(s *scanner, line string) {
	m := credits.FindStringSubmatch(line)
	if builder, title, found := strings.Cut(m[4], "  "); found && m[3] == "" && !strings.Contains(builder, " ") {
		m[3], m[4] = builder, title
	}
	z.Builders, z.Name = cmp.Or(s.decode(m[3]), z.Builders), cmp.Or(strings.TrimSpace(s.decode(m[4])), z.Name)
	if least, err := strconv.Atoi(m[1]); err == nil {
		most, _ := strconv.Atoi(m[2])
		z.MinLevel, z.MaxLevel = romLevel(least), romLevel(most)
	}
}

// romLevel takes a level from a scale on which heroes are about 50.
func romLevel(level int) int { return (level*3 + 4) / 5 }

// readROMReset gives the CircleMUD commands for one of ROM's, in which only G and E depend on what came before.
func readROMReset(s *scanner, f []string) []Reset {
	reset := Reset{At: s.position(), Command: f[0][0]}
	count := map[string]int{"M": 3, "O": 3, "P": 3, "D": 3, "E": 3, "G": 2}[f[0]]
	if count == 0 {
		kind := unknownLines
		if f[0] == "R" {
			kind = shuffled
		}
		s.note(kind, "%s", excerpt(strings.Join(f, " ")))
		return nil
	}
	if len(f) < 2+count {
		s.fail("the %s command needs %d numbers, but found %s", f[0], count+1, excerpt(strings.Join(f, " ")))
		return nil
	}
	for i := range count {
		reset.Args[i] = s.number(f[2+i])
	}
	reset.Chained = f[0] == "G" || f[0] == "E"
	if f[0] != "D" && reset.Args[1] <= 0 {
		reset.Args[1] = math.MaxInt16
	}
	copies := 1
	if f[0] == "P" && len(f) > 5 {
		copies, _ = strconv.Atoi(f[5])
	}
	return slices.Repeat([]Reset{reset}, max(1, min(copies, 20)))
}

func (r *romReader) readShop(s *scanner, f []string) {
	const fields = 10
	if len(f) < fields {
		s.fail("expected a shop's keeper, five types, two profits and two hours, but found %s", excerpt(strings.Join(f, " ")))
		return
	}
	s.record.Vnum = Vnum(s.number(f[0]))
	shop := &Shop{
		Header: s.record, Keeper: s.record.Vnum, Buys: slices.ContainsFunc(f[1:6], isSet),
		Markup: float64(s.number(f[6])) / 100, Pays: float64(s.number(f[7])) / 100,
	}
	s.lose(shopManners, shop.Buys)
	s.lose(shopRules, s.number(f[8]) > 0 || s.number(f[9]) < 23)
	if s.err == nil {
		r.Shops = append(r.Shops, shop)
	}
}

func (r *romReader) readSpecial(s *scanner, f []string) {
	if len(f) < 3 || f[0] != "M" {
		s.note(unknownLines, "%s", excerpt(strings.Join(f, " ")))
		return
	}
	r.specials = append(r.specials, special{s.position(), Vnum(s.number(f[1])), strings.TrimPrefix(strings.ToLower(f[2]), "spec_")})
}

// link joins what may have been in different files.
func (r *romReader) link() {
	for _, s := range r.specials {
		if m := r.Mobs.Get(s.mob); m != nil {
			m.Procedures = append(m.Procedures, s.name)
		} else {
			r.Report.Note(missing, s.at, "%s on #%d", s.name, s.mob)
		}
	}
	for _, call := range r.calls {
		if written := r.programs.Get(call.program.Vnum); written != nil {
			written.Name = cmp.Or(written.Name, call.program.Name)
			call.program = written
		}
		call.mob.Programs = append(call.mob.Programs, call.program)
	}
	for _, shop := range r.petShops {
		shop.Pets = r.Rooms.Get(shop.Vnum + 1)
	}
	for _, z := range r.Zones {
		level := 0
		for _, reset := range z.Resets {
			if reset.Command == 'M' {
				level = r.levels[Vnum(reset.Args[0])]
			} else if o := r.Objects.Get(Vnum(reset.Args[0])); o != nil && reset.Command != 'D' {
				o.fillIn(level)
			}
		}
	}
}
