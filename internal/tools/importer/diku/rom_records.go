package diku

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/dice"
)

var (
	romRoomTags   = regexp.MustCompile(`^(D *\d+|E|S)$`)
	romObjectTags = regexp.MustCompile(`^([AF](\s.*)?|E)$`)
	roomRuleTag   = regexp.MustCompile(`^[HM] +-?\d+|^[CO]\b.*~$`)
	programTag    = regexp.MustCompile(`^M +(\w+) +(\d{1,9})\b(.*)~$`)
)

// romFlags reads a bit vector as ROM writes it: one letter for each bit from A, or numbers joined by |.
func (s *scanner) romFlags(word string) (f Flags) {
	for part := range strings.SplitSeq(word, "|") {
		f |= s.flags(strings.Map(func(r rune) rune {
			if r >= 'A' {
				return r ^ ('a' - 'A')
			}
			return r
		}, part))
	}
	return f
}

// ROM's own room flags.
const (
	safeRoom  Flags = 1 << 10
	petsRoom  Flags = 1 << 12
	staffRoom Flags = 1<<14 | 1<<15
)

func (r *romReader) readRoom(s *scanner, h Header) *Room {
	room := &Room{Header: h, Name: s.text("the name"), Description: s.text("the description")}
	f := s.fields("the area, flags and sector", 3)
	s.number(f[0])
	s.surplus(f, 3)
	flags := s.romFlags(f[1])
	room.Dark, room.NoMob, room.Indoors = flags.Has(darkRoom), flags.Has(noMobRoom), flags.Has(indoorRoom)
	room.Peaceful, room.StaffOnly = flags.Has(safeRoom), flags.Has(staffRoom)
	s.lose(roomFlags, flags.Has(^(darkRoom | noMobRoom | indoorRoom | safeRoom | petsRoom)))
	room.Sector = Sector(s.number(f[2]))
	switch room.Sector {
	case MidAir:
		room.Sector = Underwater
	case Underwater:
		room.Sector = MidAir
	default:
	}

	for s.err == nil {
		switch line := s.line("the S that ends a room"); {
		case line == "S":
			if flags.Has(petsRoom) {
				r.petShops = append(r.petShops, room)
			}
			return room
		case line == "E":
			room.Extras = append(room.Extras, s.extra())
		case exitTag.MatchString(line):
			const directions = 6 // derived servers disagree about any more
			room.readExit(s, line, directions)
		case roomRuleTag.MatchString(line):
			s.lose(roomRules, true)
		default:
			s.skipUnknown(line, "an exit (D0 to D5), an E or the closing S", romRoomTags)
		}
	}
	return room
}

// ROM's own mob flags.
const (
	trainer Flags = 1<<9 | 1<<10 | 1<<27
	healer  Flags = 1 << 26
	changer Flags = 1 << 29
	// assists is among a mob's ways of fighting: it helps all, its race, guards or its kind.
	assists Flags = 1<<15 | 1<<17 | 1<<19 | 1<<20
)

func romAttack(word string) string {
	if number, err := strconv.Atoi(word); err == nil {
		word = pick(",slice,stab,slash,whip,claw,blast,pound,crush,grep,bite,pierce,suction,beating,digestion,charge,slap,punch,wrath,magic,"+
			"divine,cleave,scratch,peck,peckb,chop,sting,smash,shbite,flbite,frbite,acbite,chomp,drain,thrust,slime,shock,thwack,flame,chill", number)
	}
	word = strings.ToLower(word)
	switch {
	case strings.HasSuffix(word, "bite"):
		return "bite"
	case slices.Contains(strings.Fields("slice stab slash whip claw blast pound crush pierce charge slap punch cleave scratch peck chop sting smash chomp drain shock thwack chill"), word):
		return word
	default:
		return map[string]string{"beating": "beat", "peckb": "peck", "thrust": "stab", "flame": "burn", "wrath": "smite", "divine": "smite"}[word]
	}
}

// readMob tells the numbers apart by their shapes, since few servers have left them on the same lines.
func (r *romReader) readMob(s *scanner, h Header) *Mob {
	m := readMobText(s, h)
	line, _ := s.peek()
	hasRace := strings.HasSuffix(line, "~")
	if hasRace {
		s.text("the race")
	}
	f := s.fields("the flags, affects and alignment", 3)
	flags := s.romFlags(f[0])
	m.setFlags(s, flags, s.romFlags(f[1]), trainer|healer|changer)
	m.Unkillable = flags.Has(trainer | healer | changer)
	for _, p := range []struct {
		flag Flags
		name string
	}{{healer, "healer"}, {changer, "changer"}, {trainer, "guild"}} {
		if flags.Has(p.flag) {
			m.Procedures = append(m.Procedures, p.name)
		}
	}
	s.lose(mobWorth, f[len(f)-2] != "0")
	s.surplus(f, 4)

	f = s.fields("the level, hit roll and dice", 2)
	level := s.number(f[0])
	if len(s.allDice(f)) == 0 {
		f = append(f, s.fields("the dice", 2)...)
	}
	switch rolls := s.allDice(f); {
	case len(rolls) < 2:
		s.fail("expected dice such as 2d6+10, but found %s", excerpt(strings.Join(f, " ")))
	case hasRace:
		m.Level, m.Hitroll, m.HitPoints, m.Damage, m.Attack = romLevel(level), s.number(f[1]), rolls[0], rolls[len(rolls)-1], romAttack(f[len(f)-1])
		m.readROMNumbers(s)
	default:
		m.readMercNumbers(s, level)
	}
	if !hasRace {
		r.levels[m.Vnum] = level
	}
	r.readMobTrailer(s, m)
	return m
}

func (m *Mob) readROMNumbers(s *scanner) {
	armour := s.numbers("the four armour classes", 4, 4)
	m.ArmourClass = max(-20, min((armour[0]+armour[1]+armour[2])/3, 10))
	m.Helper = s.romFlags(s.fields("the offensive flags, immunities, resistances and weaknesses", 4)[0]).Has(assists)
	f := s.fields("the two positions, the sex and the wealth", 4)
	m.setPosture(s, f[0], f[1])
	m.Pronoun, m.Gold = pronoun(f[2]), s.number(f[3])
	s.fields("the form, parts, size and material", 3)
	s.lose(mobBody, true)
}

// readMercNumbers works a mob out from its level, as Merc does whatever its file says.
func (m *Mob) readMercNumbers(s *scanner, level int) {
	level = max(1, min(level, 200))
	m.Level, m.ArmourClass = (level*5+3)/6, max(-20, 10-level*5/8)
	m.HitPoints, m.Damage = dice.Dice{Bonus: level*8 + level*level*5/8}, dice.Dice{Count: 1, Sides: level, Bonus: level / 2}
	m.Gold = s.numbers("the gold and experience", 2, 2)[0]
	f := s.fields("the two positions and the sex", 3)
	m.setPosture(s, f[0], f[1])
	m.Pronoun = pronoun(f[2])
}

// readMobTrailer reads MOBprograms, whether they are named or written out.
func (r *romReader) readMobTrailer(s *scanner, m *Mob) {
	var calls []programCall
	for line, more := s.more(); more; line, more = s.more() {
		s.next++
		switch call := programTag.FindStringSubmatch(line); {
		case call != nil:
			h := Header{Vnum: Vnum(s.number(call[2])), At: s.position(), Zone: m.Zone}
			calls = append(calls, programCall{m, &Script{Header: h, Name: call[1] + call[3]}})
		case line[0] == '>':
			h := Header{Vnum: m.Vnum, At: s.position(), Zone: m.Zone}
			m.Programs = append(m.Programs, &Script{Header: h, Name: strings.Trim(line, ">~ "), Source: s.raw("a program")})
		case line == "|":
		case strings.HasPrefix(line, "F "):
			s.lose(mobBody, true)
		default:
			s.skipUnknown(line, "the next mob", programTag)
		}
	}
	if s.err == nil {
		r.calls = append(r.calls, calls...)
	}
}

func readProgram(s *scanner, h Header) *Script {
	return &Script{Header: h, Source: s.raw("the commands")}
}

func romKind(word string) Kind {
	number, err := strconv.Atoi(word)
	if err != nil {
		names := ",light,scroll,wand,staff,weapon,,,treasure,armor,potion,clothing,furniture,trash,,container,,drink,key,food,money,,boat," +
			"npc_corpse,pc_corpse,fountain,pill,protect,map,portal,warp_stone,room_key,gem,jewelry"
		number = slices.Index(strings.Split(names, ","), strings.ToLower(word))
	}
	if kind, own := map[int]Kind{25: Fountain, 26: Potion, 29: Portal, 31: Key, 32: Treasure, 33: Treasure}[number]; own {
		return kind
	}
	if number < 0 || number > int(Boat) {
		return Other
	}
	return Kind(number)
}

func readROMObject(s *scanner, h Header) *Object {
	o := readObjectText(s, h)
	f := s.fields("the type, extra flags and wear flags", 3)
	flags, wear := s.romFlags(f[1]), f[len(f)-1]
	o.Kind, o.Wear, o.Magical = romKind(f[0]), s.romFlags(wear), flags.Has(magical)
	s.lose(itemFlags, flags.Has(^magical) || len(f) > 3)
	o.readROMValues(s)

	f = s.fields("the level, weight, cost and condition", 3)
	if _, err := strconv.Atoi(f[len(f)-1]); len(f) == 3 && err == nil { // Merc has only weight, cost and rent
		o.Pounds, o.Cost = float64(s.number(f[0])), s.number(f[1])
		s.lose(itemUpkeep, isSet(f[2]))
	} else {
		o.Pounds, o.Cost, o.Writing = float64(s.number(f[1]))/10, s.number(f[2]), ""
		s.lose(itemLevel, s.number(f[0]) > 1)
		s.lose(itemUpkeep, true)
		s.surplus(f, 4)
	}

	for line, more := s.more(); more; line, more = s.more() {
		s.next++
		switch tag := split(line + " ."); {
		case line == "E":
			o.Extras = append(o.Extras, s.extra())
		case tag[0] == "A" || tag[0] == "F":
			o.readROMAffect(s, line)
		default:
			s.skipUnknown(line, "an E, an A, an F or the next object", romObjectTags)
		}
	}
	return o
}

func (o *Object) readROMValues(s *scanner) {
	words := s.fields("the values", 4)
	s.surplus(words, 5)
	words = words[:min(len(words), 5)]
	values := make([]int, len(words))
	for i, word := range words {
		if n, err := strconv.ParseInt(word, 10, 32); err == nil {
			values[i] = int(n)
		} else if word == strings.ToUpper(word) && !strings.Contains(word, " ") {
			values[i] = int(s.romFlags(word) & 0xffffff) //nolint:gosec // it has 24 bits
		}
	}
	named := func(byNumber func(int) string) func(int) string {
		return func(i int) string {
			if words[i] != strings.ToUpper(words[i]) {
				return strings.ToLower(words[i])
			}
			return byNumber(values[i])
		}
	}
	own := map[int]string{
		53: "identify", 56: "fly", 57: "continual light", 61: "cure serious", 62: "cause light", 63: "cause critical", 64: "cause serious", 65: "flamestrike",
		66: "stone skin", 67: "shield", 68: "weaken", 70: "acid blast", 72: "faerie fire", 74: "pass door", 77: "infravision", 81: "refresh",
	}
	o.setValues(values, vocabulary{
		spell:  named(func(n int) string { return spellName(n, own) }),
		attack: func(i int) string { return romAttack(words[i]) },
		liquid: named(liquid),
	})
	o.Spells = slices.DeleteFunc(o.Spells, func(name string) bool { return name == "reserved" })
	const endless = 999
	if o.Kind == Light && (o.Amount == 0 || o.Amount == endless) {
		o.Amount = -1
	}
	if o.Kind == Coins {
		o.Amount += 100 * min(values[1], 1_000_000) // silver, and then gold
	}
	s.lose(weaponFlags, o.Kind == Weapon && len(values) > 4 && values[4] != 0)
}

// readROMAffect reads an A, or an F, which also grants something. The numbers can follow on the same line or the next.
func (o *Object) readROMAffect(s *scanner, line string) {
	f := split(line)[1:]
	if len(f) == 0 {
		f = s.fields("an affect's location and amount", 2)
	}
	if line[0] == 'F' {
		f = f[1:]
		s.lose(itemGrants, true)
	}
	if len(f) < 2 {
		s.fail("expected an affect's location and amount, but found %s", excerpt(strings.Join(f, " ")))
		return
	}
	o.Affects = append(o.Affects, Affect{s.number(f[0]), s.number(f[1])})
}

// fillIn gives a weapon or armour the numbers that Merc works out from the level of the mob that has it.
func (o *Object) fillIn(level int) {
	level = max(0, min(level, 200))
	if o.Kind == Weapon && o.Damage.Count*o.Damage.Sides == 0 {
		o.Damage = dice.Dice{Count: 2, Sides: level/2 + 3}
	}
	if o.Kind == Armour && level > 0 {
		o.Amount = cmp.Or(o.Amount, level/4+2)
	}
}
