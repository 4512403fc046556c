package diku

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	exitTag    = regexp.MustCompile(`^D *\d+$`)
	scriptTag  = regexp.MustCompile(`^T +\d+$`)
	roomTags   = regexp.MustCompile(`^(D *\d+|E|S|T +\d+)$`)
	objectTags = regexp.MustCompile(`^(E|A|T +\d+)$`)
)

// CircleMUD's room flags. ROM has the first, the third and the fourth.
const (
	darkRoom Flags = 1 << iota
	deathRoom
	noMobRoom
	indoorRoom
	peacefulRoom
	godRoom Flags = 1 << 10
)

func readCircleRoom(s *scanner, h Header) *Room {
	r := &Room{Header: h, Name: s.text("the name"), Description: s.text("the description")}
	f, stock := s.fields("the zone, flags and sector", 3), 3
	if len(f) >= 6 { // 128-bit flags take four words
		stock = 6
	}
	s.number(f[0])
	s.surplus(f, stock)
	flags := s.flags(f[1])
	r.Sector = Sector(s.number(f[stock-1]))
	r.Dark, r.Deadly, r.NoMob, r.Indoors = flags.Has(darkRoom), flags.Has(deathRoom), flags.Has(noMobRoom), flags.Has(indoorRoom)
	r.Peaceful, r.StaffOnly = flags.Has(peacefulRoom), flags.Has(godRoom)
	s.lose(roomFlags, flags>>5 != 0 || slices.ContainsFunc(f[2:stock-1], isSet))

	for s.err == nil {
		switch line := s.line("the S that ends a room"); {
		case line == "S":
			r.Scripts = append(r.Scripts, s.trailer()...)
			return r
		case line == "E":
			r.Extras = append(r.Extras, s.extra())
		case exitTag.MatchString(line):
			e, door := r.readExit(s, line, math.MaxInt)
			e.Hidden = door == 3 || door == 4
		case scriptTag.MatchString(line):
			r.Scripts = append(r.Scripts, s.scriptNumber(line))
		default:
			s.skipUnknown(line, "an exit (D0 to D9), an E or the closing S", roomTags)
		}
	}
	return r
}

// trailer reads what follows the end of a room or a mob: the lines that attach scripts to it.
func (s *scanner) trailer() (scripts []Vnum) {
	for line, more := s.more(); more; line, more = s.more() {
		s.next++
		if scriptTag.MatchString(line) {
			scripts = append(scripts, s.scriptNumber(line))
		} else {
			s.skipUnknown(line, "a T or the next record", scriptTag)
		}
	}
	return scripts
}

func (s *scanner) scriptNumber(line string) Vnum { return Vnum(s.number(strings.TrimSpace(line[1:]))) }

// CircleMUD's own mob flags.
const (
	reallyNPC      Flags = 1 << 3
	hatesGoodOrBad Flags = 1<<8 | 1<<9
	hatesNeutral   Flags = 1 << 10
	helper         Flags = 1 << 12
	unkillable     Flags = 1 << 18
)

// UnknownProcedure stands for one that a mob is flagged as having, and that only its server's source names.
const UnknownProcedure = "unknown"

func circleAttack(number int) string {
	return pick(",sting,whip,slash,bite,bludgeon,crush,pound,claw,maul,thrash,pierce,blast,punch,stab,impale", number)
}

func readCircleMob(s *scanner, h Header) *Mob {
	m := readMobText(s, h)
	f := s.fields("the flags, affects, alignment and type (S or E)", 4)
	kind, flags, affects := f[len(f)-1], s.flags(f[0]), s.flags(f[1])
	if len(f) >= 10 { // 128-bit flags, whose affects count from 1
		affects = s.flags(f[4]) >> 1
	}
	if len(kind) != 1 || kind[0] < 'A' {
		s.fail("expected the type S or E, but found %s%s", excerpt(kind), s.hint())
	}
	m.setFlags(s, flags, affects, reallyNPC|hatesGoodOrBad|hatesNeutral|helper|unkillable)
	m.Helper, m.Unkillable, m.Aggressive = flags.Has(helper), flags.Has(unkillable), m.Aggressive || flags.Has(hatesNeutral)
	if flags.Has(isNPC) {
		m.Procedures = []string{UnknownProcedure}
	}
	s.lose(alignment, flags.Has(hatesGoodOrBad) && !m.Aggressive)
	s.lose(mobWorth, f[len(f)-2] != "0")

	const what = "the level, THAC0, armour class, hit dice and damage dice"
	f = s.fields(what, 5)
	m.Level, m.Hitroll, m.ArmourClass = s.number(strings.TrimPrefix(f[0], "X")), 20-s.number(f[1]), s.number(f[2])
	s.surplus(f, 5)
	if rolls := s.allDice(f); len(rolls) < 2 {
		s.fail("expected dice such as 2d6+10, but found %s", excerpt(strings.Join(f[3:], " ")))
	} else {
		m.HitPoints, m.Damage = rolls[0], rolls[len(rolls)-1]
	}
	worth := s.numbers("the gold and experience", 2, 2)
	m.Gold = worth[0]
	s.lose(mobWorth, worth[1] != 0)
	f = s.fields("the two positions and the sex", 3)
	m.setPosture(s, f[0], f[1])
	m.Pronoun = pronoun(f[2])
	s.surplus(f, 3)
	if strings.EqualFold(kind, "E") {
		m.readSpecs(s)
	}
	m.Scripts = s.trailer()
	return m
}

func (m *Mob) readSpecs(s *scanner) {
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
			m.Attack = circleAttack(s.number(value))
		case "str":
			m.Strength = s.number(value)
		case "dex":
			m.Dexterity = s.number(value)
		default:
			s.note(unknownSpec, "%s", excerpt(line))
		}
	}
}

func readCircleObject(s *scanner, h Header) *Object {
	o := readObjectText(s, h)
	f := s.fields("the type, extra flags and wear flags", 3)
	wear, grants := f[2], f[3:]
	if len(f) >= 9 { // 128-bit flags
		wear, grants = f[5], f[9:]
	}
	flags := s.flags(f[1])
	o.Kind, o.Wear, o.Magical = Kind(s.number(f[0])), s.flags(wear), flags.Has(magical)
	if o.Kind > Fountain {
		o.Kind = Other
	}
	s.lose(itemFlags, flags.Has(^magical))
	s.lose(itemGrants, slices.ContainsFunc(grants, isSet))

	values := s.numbers("the four values", 4, 4)
	own := map[int]string{45: "animate dead", 46: "dispel good", 47: "armor", 48: "heal", 49: "word of recall", 50: "infravision", 51: "waterwalk", 52: "identify", 53: "fly"}
	o.setValues(values, vocabulary{
		spell:  func(i int) string { return spellName(values[i], own) },
		attack: func(i int) string { return circleAttack(values[i]) },
		liquid: func(i int) string { return liquid(values[i]) },
	})
	s.skipToWeight()
	n := s.numbers("the weight, cost and rent", 3, 5)
	o.Pounds, o.Cost, o.Timer = float64(n[0]), n[1], n[4]
	s.lose(itemUpkeep, n[2] > 0)
	s.lose(itemLevel, n[3] > 1)

	for line, more := s.more(); more; line, more = s.more() {
		s.next++
		switch {
		case line == "E":
			o.Extras = append(o.Extras, s.extra())
		case line == "A":
			n := s.numbers("an affect's location and amount", 2, 2)
			o.Affects = append(o.Affects, Affect{n[0], n[1]})
		case scriptTag.MatchString(line):
			o.Scripts = append(o.Scripts, s.scriptNumber(line))
		default:
			s.skipUnknown(line, "an E, an A or the next object", objectTags)
		}
	}
	return o
}

var weightLine = regexp.MustCompile(`^-?\d+(\s+-?\d+){2,4}$`)

// skipToWeight passes a line that a server has put between an object's values and its weight.
// That is a line which is too short or too long for a weight, or all zeros, when the next has the shape of one.
func (s *scanner) skipToWeight() {
	line, more := s.more()
	if !more || s.next+1 == len(s.lines) || !weightLine.MatchString(strings.TrimSpace(s.lines[s.next+1])) {
		return
	}
	if !weightLine.MatchString(line) || !slices.ContainsFunc(split(line), isSet) {
		s.note(unknownLines, "%s in #%d", excerpt(s.line("")), s.record.Vnum)
	}
}

// shopReader reads the line that marks version 3, if it is there, and returns
// a reader for the shops that follow.
func shopReader(s *scanner) func(*scanner, Header) *Shop {
	line, _ := s.peek()
	if line == "" || line[0] == '#' || line[0] == '$' {
		return func(s *scanner, h Header) *Shop { return readShop(s, h, false) }
	}
	s.next++
	return func(s *scanner, h Header) *Shop { return readShop(s, h, strings.Contains(line, "v3")) }
}

func readShop(s *scanner, h Header, version3 bool) *Shop {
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
	number := func(what string) int { return s.number(s.fields(what, 1)[0]) }

	sh := &Shop{Header: h}
	for _, ware := range list("a ware's number or -1", 5) {
		sh.Wares = append(sh.Wares, Vnum(s.number(ware)))
	}
	sh.Markup, sh.Pays = readProfit(s), readProfit(s)
	sh.Buys = slices.ContainsFunc(list("a type that it buys or -1", 5), isSet)
	for range 7 {
		s.text("a message")
	}
	s.lose(shopManners, true)
	number("the temper")
	s.fields("the shop's flags", 1)
	sh.Keeper = reference(number("the keeper's number"))
	refused := s.flags(s.fields("whom it trades with", 1)[0])
	list("a room's number or -1", 1)
	opens, closes := number("the opening hour"), number("the closing hour")
	number("the second opening hour")
	number("the second closing hour")
	s.lose(shopRules, refused != 0 || opens > 0 || closes < 23)
	s.trailer()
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

func readScript(s *scanner, h Header) *Script {
	script := &Script{Header: h, Name: s.text("the name")}
	f := append(s.fields("what it is attached to, its events and its number", 2), "0")
	script.Events, script.Number = s.flags(f[1]), s.number(f[2])
	script.Argument, script.Source = s.text("the argument"), s.raw("the commands")
	script.Body = s.decode(script.Source)
	return script
}

func readQuest(s *scanner, h Header) *Quest {
	q := &Quest{Header: h, Name: s.text("the name"), Summary: s.text("the description"), Briefing: s.text("the briefing"), Praise: s.text("the message on finishing")}
	s.text("the message on giving up")
	f := s.fields("the type, questmaster, flags, target and three more numbers", 7)
	at := func(i int) Vnum { return reference(s.number(f[i])) }
	q.Goal, q.Giver, q.Repeats, q.Target, q.After, q.Needs = Goal(s.number(f[0])), at(1), s.flags(f[2]).Has(1), at(3), at(4), at(6)
	values := s.numbers("the seven values", 7, 7)
	q.Receiver, q.Count = reference(values[5]), values[6]
	rewards := s.numbers("the gold, experience and prize", 3, 3)
	q.Gold, q.Prize = rewards[0], reference(rewards[2])
	s.lose(questRules, true)
	for line, more := s.more(); more && line != "S"; line, more = s.more() {
		s.note(unknownLines, "%s in #%d", excerpt(s.line("")), h.Vnum)
	}
	s.line("the S that ends a quest")
	return q
}
