package diku

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/text"
	"cragwood/internal/base/textfile"
	"cragwood/internal/model/def"
)

// This file is what the two families' formats share.

const maxFileSize = 64 << 20

// Progress is told of each step of a long job, before the step is taken.
type Progress func(done, total int, name string)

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

// list names a folder's files that have an extension, or those that its index lists if it has one by any of these names.
func (w *World) list(src fs.FS, dir, extension string, indexes ...string) ([]string, error) {
	entries, err := fs.ReadDir(src, dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var present []string
	for _, e := range entries {
		name := e.Name()
		if !e.IsDir() && name[0] != '.' && strings.EqualFold(path.Ext(name), "."+extension) && !strings.EqualFold(stem(name), "index") {
			present = append(present, path.Join(dir, name))
		}
	}
	slices.SortStableFunc(present, func(a, b string) int { return int(fileNumber(a) - fileNumber(b)) })
	for _, index := range indexes {
		if name := named(entries, index); name != "" {
			return w.indexed(src, path.Join(dir, name), present)
		}
	}
	return present, nil
}

// indexed names the files that an index lists, and notes where it and its folder disagree.
func (w *World) indexed(src fs.FS, index string, present []string) ([]string, error) {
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
		if file := locate(src, path.Join(path.Dir(index), line)); file == "" {
			w.Report.Note(absent, Position{index, i + 1}, "%s", line)
		} else if !slices.Contains(listed, file) {
			listed = append(listed, file)
		}
	}
	for _, file := range present {
		if !slices.Contains(listed, file) {
			w.Report.Note(unlisted, Position{file, 1}, "add it to %s to import it", index)
		}
	}
	return listed, nil
}

// locate finds a file or a folder whose last name may be in another case, or is empty.
func locate(src fs.FS, name string) string {
	if _, err := fs.Stat(src, name); err == nil {
		return name
	}
	entries, _ := fs.ReadDir(src, path.Dir(name))
	if found := named(entries, path.Base(name)); found != "" {
		return path.Join(path.Dir(name), found)
	}
	return ""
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

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// Direction translates an exit's number. The diagonals are tbaMUD's.
func Direction(number int) (def.Direction, bool) {
	order := [...]def.Direction{
		def.North, def.East, def.South, def.West, def.Up, def.Down,
		def.Northwest, def.Northeast, def.Southeast, def.Southwest,
	}
	if number < 0 || number >= len(order) {
		return 0, false
	}
	return order[number], true
}

// readExit reads what follows a D. It returns the door's number, which each family reads in its own way.
func (r *Room) readExit(s *scanner, tag string, directions int) (e *Exit, door int) {
	number := s.number(strings.TrimSpace(tag[1:]))
	e = &Exit{At: s.position(), Description: s.text("an exit's description"), Keywords: s.text("an exit's keywords")}
	f := s.fields("an exit's door flag, key and room", 3)
	s.surplus(f, 3)
	door, e.Key, e.To = int(s.flags(f[0])&0xffff), reference(s.number(f[1])), reference(s.number(f[2])) //nolint:gosec // it has 16 bits
	e.Door = door > 0
	if way, known := Direction(number); known && number < directions && r.Exits[way] == nil {
		r.Exits[way] = e
	} else {
		s.report.Note(oddDirection, e.At, "D%d of room #%d", number, r.Vnum)
	}
	return e, door
}

func readMobText(s *scanner, h Header) *Mob {
	return &Mob{
		Header: h, Keywords: s.text("the keywords"), Name: s.text("the short description"),
		Presence: s.text("the long description"), Description: s.text("the detailed description"),
	}
}

func readObjectText(s *scanner, h Header) *Object {
	return &Object{
		Header: h, Keywords: s.text("the keywords"), Name: s.text("the short description"),
		Presence: s.text("the long description"), Writing: s.text("the action description"), Key: None, To: None,
	}
}

// Mob flags that both families have.
const (
	isNPC      Flags = 1 << 0 // in CircleMUD, that it has a special procedure
	sentinel   Flags = 1 << 1
	aggressive Flags = 1 << 5
	wimpy      Flags = 1 << 7
	sanctuary  Flags = 1 << 7 // among its affects
)

// setFlags takes a mob's flags and affects. Known are those of its family's own flags that carry over.
func (m *Mob) setFlags(s *scanner, flags, affects, known Flags) {
	m.Sentinel, m.Aggressive, m.Wimpy, m.Sanctuary = flags.Has(sentinel), flags.Has(aggressive), flags.Has(wimpy), affects.Has(sanctuary)
	s.lose(mobFlags, flags.Has(^(known | isNPC | sentinel | aggressive | wimpy)))
	s.lose(mobAffects, affects.Has(^sanctuary))
}

// setPosture takes the position that a mob starts in, and the one that it returns to.
func (m *Mob) setPosture(s *scanner, start, usual string) {
	switch position := strings.ToLower(start); {
	case position == "4", strings.HasPrefix(position, "sleep"):
		m.Posture = Asleep
	case position == "0", position == "7", position == "8", strings.HasPrefix(position, "stand"), strings.HasPrefix(position, "fight"):
		s.lose(mobPosition, isSet(start) && usual != start)
	default:
		m.Posture = Seated
		s.lose(mobPosition, true)
	}
}

func pronoun(sex string) text.Pronoun {
	return map[string]text.Pronoun{"1": text.He, "male": text.He, "2": text.She, "female": text.She}[strings.ToLower(sex)]
}

// pick is the entry of a list that a file names by its number, or is empty.
func pick(list string, number int) string {
	if entries := strings.Split(list, ","); 0 <= number && number < len(entries) {
		return entries[number]
	}
	return ""
}

func liquid(number int) string {
	return pick("water,beer,wine,ale,dark ale,whisky,lemonade,firebreather,local speciality,slime mold juice,milk,tea,coffee,blood,salt water,clear water", number)
}

// spellName names a spell by its number. The first 44 are DikuMUD's, and the rest are a family's own.
func spellName(number int, own map[int]string) string {
	name := pick(",armor,teleport,bless,blindness,burning hands,call lightning,charm person,chill touch,clone,color spray,"+
		"control weather,create food,create water,cure blind,cure critic,cure light,curse,detect alignment,detect invisibility,detect magic,"+
		"detect poison,dispel evil,earthquake,enchant weapon,energy drain,fireball,harm,heal,invisibility,lightning bolt,"+
		"locate object,magic missile,poison,protection from evil,remove curse,sanctuary,shocking grasp,sleep,strength,summon,"+
		"ventriloquate,word of recall,remove poison,sense life", number)
	switch {
	case number <= 0, name != "":
		return name
	case own[number] != "":
		return own[number]
	default:
		return fmt.Sprint("spell ", number)
	}
}

// vocabulary names an object's values, where the families differ.
type vocabulary struct{ spell, attack, liquid func(value int) string }

// Object flags that both families have.
const (
	magical   Flags = 1 << 6
	lidClosed Flags = 1 << 2
	lidLocked Flags = 1 << 3
)

// setValues gives meaning to an object's values. The words are asked for by a value's index.
func (o *Object) setValues(values []int, words vocabulary) {
	spells := func(first, last int) {
		for i := first; i <= last; i++ {
			if name := words.spell(i); name != "" {
				o.Spells = append(o.Spells, name)
			}
		}
	}
	o.Amount = values[0]
	switch o.Kind {
	case Light:
		o.Amount = values[2]
	case Scroll, Potion:
		spells(1, len(values)-1)
	case Wand, Staff:
		o.Amount = values[2]
		spells(3, 3)
	case Weapon:
		o.Damage, o.Attack = dice.Dice{Count: values[1], Sides: values[2]}, words.attack(3)
	case Container:
		lid := Flags(values[1]) //nolint:gosec // the bits are what is wanted
		o.Closed, o.Locked, o.Key = lid.Has(lidClosed|lidLocked), lid.Has(lidLocked), reference(values[2])
	case Drink, Fountain:
		o.Amount = values[1]
		if o.Amount != 0 || o.Kind == Fountain {
			o.Liquid = words.liquid(2)
		}
	case Portal:
		o.To = reference(values[3])
	default:
	}
	if (o.Kind == Food || o.Liquid != "") && values[3] != 0 {
		o.Spells = []string{"poison"}
	}
}
