package content_test

import "testing"

func TestMistakesInNamedExits(t *testing.T) {
	t.Parallel()
	const rooms = "rooms:\n  b: {name: B, exits: {hatch: c}}\n  c: {name: C}\n  a:\n    name: A\n"
	for source, want := range map[string]string{
		"exits: {nroth: b}":                                             `7:13: unknown direction "nroth"; did you mean "north"?`,
		"exits: {a/b: b}":                                               `7:13: "a/b" is neither a direction nor an exit's name`,
		"exits: {gate: b, Gate: c}":                                     `7:22: the key "Gate" is given twice`,
		"exits: {north: {to: b, back: gate}}":                           `7:13: "back" is only for an exit with a name`,
		"exits: {gate: {to: b, back: up}}":                              `7:13: "back" takes a name`,
		"exits: {gate: {to: b, back: hatch}}":                           `7:13: there is no room for the way back, because hatch from a:b leads to a:c`,
		"exits: {vine: {to: b, climb: rope, difficulty: 1, height: 1}}": `7:13: a climb needs a direction`,
		"triggers: {on: leave, direction: hacth, do: [stop: true]}":     `7:38: unknown direction "hacth"; did you mean "hatch"?`,
		"triggers: {on: enter, do: [open: hatch]}":                      `7:32: a:a has no exit hatch`,
	} {
		expectProblems(t, areaA(rooms+"    "+source+"\n"), want)
	}
}
