package circle

import (
	"math"
	"strconv"
	"strings"

	"cragwood/internal/model/def"
)

// direction translates an exit's number. The diagonals are tbaMUD's.
func direction(number int) (def.Direction, bool) {
	order := [...]def.Direction{
		def.North, def.East, def.South, def.West, def.Up, def.Down,
		def.Northwest, def.Northeast, def.Southeast, def.Southwest,
	}
	if number < 0 || number >= len(order) {
		return 0, false
	}
	return order[number], true
}

func readRoom(s *scanner, h header) *room {
	r := &room{header: h, name: s.text("the name"), description: s.text("the description")}
	f := s.fields("the zone, flags and sector", 3)
	sector := f[2]
	if len(f) >= 6 { // 128-bit flags take four words
		sector = f[5]
	}
	s.number(f[0])
	r.flags, r.sector = s.flags(f[1]), s.number(sector)

	for s.err == nil {
		switch line := s.line("the S that ends a room"); {
		case line == "S":
			s.scripts()
			return r
		case line == "E":
			r.extras = append(r.extras, s.extra())
		case strings.HasPrefix(line, "D"):
			r.readExit(s, s.number(strings.TrimSpace(line[1:])))
		case strings.HasPrefix(line, "T "):
			s.note(script, "trigger %s", line[2:])
		default:
			s.fail("expected an exit (D0 to D9), an E or the closing S, but found %s%s", excerpt(line), s.hint())
		}
	}
	return r
}

func (r *room) readExit(s *scanner, number int) {
	e := &exit{at: s.position(), description: s.text("an exit's description"), keywords: s.text("an exit's keywords")}
	n := s.numbers("an exit's door flag, key and room", 3)
	e.door, e.hidden = n[0] > 0, n[0] == 3 || n[0] == 4
	e.key, e.to = reference(n[1]), reference(n[2])
	if way, known := direction(number); known && r.exits[way] == nil {
		r.exits[way] = e
	} else {
		s.report.note(oddDirection, e.at, "D%d of room #%d", number, r.vnum)
	}
}

func readMob(s *scanner, h header) *mob {
	m := &mob{
		header: h, keywords: s.text("the keywords"), name: s.text("the short description"),
		presence: s.text("the long description"), description: s.text("the detailed description"),
	}
	f := s.fields("the flags, affects, alignment and type (S or E)", 4)
	kind := f[3]
	m.flags, m.affects = s.flags(f[0]), s.flags(f[1])
	if len(f) >= 10 { // 128-bit flags, whose affects count from 1
		kind, m.affects = f[9], s.flags(f[4])>>1
	}
	enhanced := strings.EqualFold(kind, "E")
	if !enhanced && !strings.EqualFold(kind, "S") {
		s.fail("expected the type S or E, but found %s%s", excerpt(kind), s.hint())
	}

	f = s.fields("the level, THAC0, armour class, hit dice and damage dice", 5)
	m.level, m.thac0, m.armourClass = s.number(f[0]), s.number(f[1]), s.number(f[2])
	m.hitPoints, m.damage = s.dice(f[3]), s.dice(f[4])
	m.gold = s.numbers("the gold and experience", 2)[0]
	m.sex = s.numbers("the two positions and the sex", 3)[2]
	if enhanced {
		m.readSpecs(s)
	}
	s.scripts()
	return m
}

func (m *mob) readSpecs(s *scanner) {
	for {
		line := s.line("the E that ends a mob")
		if line == "E" || s.err != nil {
			return
		}
		if line[0] == '#' || line[0] == '$' {
			s.fail("expected the E that ends a mob, but found %s", excerpt(line))
		}
		name, value, _ := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		switch strings.ToLower(strings.TrimSpace(name)) {
		case "barehandattack":
			m.attack = s.number(value)
		case "str":
			m.strength = s.number(value)
		case "dex":
			m.dexterity = s.number(value)
		default:
			s.note(unknownSpec, "%s", excerpt(line))
		}
	}
}

func readObject(s *scanner, h header) *object {
	o := &object{
		header: h, keywords: s.text("the keywords"), name: s.text("the short description"),
		presence: s.text("the long description"), action: s.text("the action description"),
	}
	f := s.fields("the type, extra flags and wear flags", 3)
	wear := f[2]
	if len(f) >= 9 { // 128-bit flags
		wear = f[5]
	}
	o.kind, o.flags, o.wear = objectKind(s.number(f[0])), s.flags(f[1]), s.flags(wear)
	o.values = [4]int(s.numbers("the four values", 4))
	n := s.numbers("the weight, cost and rent", 3)
	o.pounds, o.cost = n[0], n[1]

	for {
		s.scripts()
		line, more := s.peek()
		if !more || line[0] == '#' || line[0] == '$' {
			return o
		}
		s.next++
		switch line {
		case "E":
			o.extras = append(o.extras, s.extra())
		case "A":
			n := s.numbers("an affect's location and amount", 2)
			o.affects = append(o.affects, affect{n[0], n[1]})
		default:
			s.fail("expected an E, an A or the next object, but found %s%s", excerpt(line), s.hint())
		}
	}
}

func readZone(s *scanner, h header) *zone {
	z := &zone{header: h, name: s.text("the name")}
	if s.next < len(s.lines) && strings.Contains(s.lines[s.next], "~") { // tbaMUD names the builders first
		z.builders, z.name = z.name, s.text("the name")
	}
	f := s.fields("the room range, lifespan and reset mode", 3)
	if len(f) == 3 { // before CircleMUD 3.1 a zone began where the last one ended
		f = append([]string{"0"}, f...)
	}
	z.bottom, z.top = vnum(s.number(f[0])), vnum(s.number(f[1]))
	if lifespan, mode := s.number(f[2]), s.number(f[3]); mode != 0 {
		z.lifespan = max(1, lifespan)
	}
	if len(f) >= 10 {
		z.minLevel, z.maxLevel = s.number(f[8]), s.number(f[9])
	}

	for {
		line := s.line("the S that ends a zone")
		if s.err != nil || line[0] == 'S' {
			return z
		}
		if line[0] == '$' {
			s.next--
			return z
		}
		z.resets = append(z.resets, readReset(s, line))
	}
}

func readReset(s *scanner, line string) reset {
	r := reset{at: s.position(), command: line[0]}
	var count int
	switch r.command {
	case 'M', 'O', 'E', 'P', 'D':
		count = 3
	case 'G', 'R':
		count = 2
	case '#':
		s.fail("expected the S that ends a zone, but found %s", excerpt(line))
		return r
	default: // T, V and the inventions of other servers are reported when the zone is reset
		return r
	}
	words := strings.Fields(line[1:])
	if len(words) <= count {
		s.fail("the %c command needs %d numbers, but found %s", r.command, count+1, excerpt(line))
		return r
	}
	r.chained = s.number(words[0]) != 0
	for i := range count {
		r.args[i] = s.number(words[i+1])
	}
	return r
}

// shopReader reads the line that marks version 3, if it is there, and returns
// a reader for the shops that follow.
func shopReader(s *scanner) func(*scanner, header) *shop {
	line, _ := s.peek()
	if line == "" || line[0] == '#' || line[0] == '$' {
		return func(s *scanner, h header) *shop { return readShop(s, h, false) }
	}
	s.next++
	return func(s *scanner, h header) *shop { return readShop(s, h, strings.Contains(line, "v3")) }
}

func readShop(s *scanner, h header, version3 bool) *shop {
	// Version 3 ends each list with -1. The older format pads it to a fixed length.
	list := func(what string, oldLength int) (entries []string) {
		for i := 0; s.err == nil && (version3 || i < oldLength); i++ {
			if entry := s.fields(what, 1)[0]; !strings.HasPrefix(entry, "-") {
				entries = append(entries, entry)
			} else if version3 {
				break
			}
		}
		return entries
	}
	number := func(what string) int { return s.numbers(what, 1)[0] }

	sh := &shop{header: h}
	for _, ware := range list("a ware's number or -1", 5) {
		sh.wares = append(sh.wares, vnum(s.number(ware)))
	}
	sh.markup, sh.pays = readProfit(s), readProfit(s)
	for _, kind := range list("a type that it buys or -1", 5) {
		sh.buys = sh.buys || kind != "0"
	}
	for range 7 {
		s.text("a message")
	}
	number("the temper")
	s.fields("the shop's flags", 1)
	sh.keeper = reference(number("the keeper's number"))
	refused := s.flags(s.fields("whom it trades with", 1)[0])
	list("a room's number or -1", 1)
	opens, closes := number("the opening hour"), number("the closing hour")
	number("the second opening hour")
	number("the second closing hour")
	sh.restricted = refused != 0 || opens > 0 || closes < 23
	return sh
}

func readProfit(s *scanner) float64 {
	word := s.fields("a profit, such as 1.15", 1)[0]
	profit, err := strconv.ParseFloat(word, 64)
	if err != nil || math.IsNaN(profit) {
		s.fail("expected a profit, such as 1.15, but found %s", excerpt(word))
	}
	return profit
}
