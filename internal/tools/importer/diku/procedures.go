package diku

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	assignment = regexp.MustCompile(`ASSIGN(MOB|OBJ|ROOM)\s*\(\s*(\d{1,9})\s*,\s*(\w+)\s*\)`)
	cComment   = regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`)
	bankName   = regexp.MustCompile(`(?i)\batm\b|teller machine|cash machine|\bbank machine`)
	boardName  = regexp.MustCompile(`(?i)\b(bulletin|message|notice) ?board\b`)
	petShop    = regexp.MustCompile(`(?i)\bpet (shop|store)\b`)
)

// assignProcedures finds the banks, boards, pet shops and mobs that a CircleMUD's C makes special.
// The source is its spec_assign.c. Since that seldom comes with a world, their names count too.
func (w *World) assignProcedures(source string) {
	for _, m := range assignment.FindAllStringSubmatch(cComment.ReplaceAllString(source, ""), -1) {
		number, _ := strconv.Atoi(m[2]) // it has at most nine digits
		w.assign(m[1], Vnum(number), m[3])
	}
	for _, o := range w.Objects.All {
		known := OneLine(o.Keywords + " / " + o.Name)
		o.Bank = o.Bank || bankName.MatchString(known) && !o.Wear.Has(Takeable)
		o.Board = o.Board || boardName.MatchString(known) && !o.Wear.Has(Takeable)
	}
	entered := map[Vnum]bool{}
	for _, r := range w.Rooms.All {
		for _, e := range r.Exits {
			if e != nil {
				entered[e.To] = true
			}
		}
	}
	for _, r := range w.Rooms.All {
		if r.Pets == nil && entered[r.Vnum] && !entered[r.Vnum+1] && petShop.MatchString(OneLine(r.Name)) {
			r.Pets = w.Rooms.Get(r.Vnum + 1)
		}
	}
}

func (w *World) assign(to string, v Vnum, procedure string) {
	m, o, r := w.Mobs.Get(v), w.Objects.Get(v), w.Rooms.Get(v)
	switch {
	case to == "MOB" && m != nil:
		m.Procedures = append(slices.DeleteFunc(m.Procedures, func(name string) bool { return name == UnknownProcedure }), procedure)
	case to == "OBJ" && o != nil && procedure == "bank":
		o.Bank = true
	case to == "OBJ" && o != nil && strings.Contains(procedure, "board"):
		o.Board = true
	case to == "ROOM" && r != nil && procedure == "pet_shops":
		r.Pets = w.Rooms.Get(v + 1)
	case to == "OBJ" && o != nil:
		w.Report.Note(Procedure, o.At, "%s on #%d", procedure, v)
	case to == "ROOM" && r != nil:
		w.Report.Note(Procedure, r.At, "%s on #%d", procedure, v)
	}
}

// Procedure is the loss of a special procedure.
const Procedure Loss = "special procedures in C with no counterpart: dropped"
