package content_test

import "testing"

func TestMistakesInScenery(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{
		`dark_if: has("gear:rope")`:                       `5:5: a room is dark or not for everyone at once`,
		`dark_if: not dark`:                               `5:5: a room is dark or not for everyone at once`,
		`dark_if: during("nihgt")`:                        `5:14: the calendar has no period, weekday, month or season "nihgt"; did you mean "night"?`,
		`description: [One., {if: huor > 3, text: Two.}]`: `5:30: unknown name "huor"; did you mean "hour"?`,
		`description: {if: $x, text: Two.}`:               `5:18: nothing here gives $x a value`,
		`description: {text: One., else: Two.}`:           `5:31: "else" is only for a passage with "if"`,
		`details: {moon: {if: dark}}`:                     `5:21: "text" is missing from this passage`,
		`description: [Closed]`:                           `5:18: description must be text`,
		`description: A {@gren door}.`:                    `5:18: warning: unknown colour "gren"; did you mean "green"?`,
		`description: 'A {room("x") ? "{@red a}" : 1}'`:   `5:18: *colour goes round an expression`,
		`exits: {up: {to: a, arrival: "{@red {actor}"}}`:  `5:34: {@red has no } to end it`,
		`exits: {up: {to: a, door: "{@red gate}"}}`:       `5:31: warning: name cannot have colour`,
	} {
		expectProblems(t, areaA("rooms:\n  a:\n    name: A\n    "+source+"\n"), want)
	}
	expectProblems(t, areaA("items: {a: {name: a, burns: 1m}}\n"), `2:22: "burns" is only for an item with "light: true"`)
	expectProblems(t, files{"rules/mine.yaml": "calendar: {periods: [{name: a, from: 3}, {name: b, from: 2}]}\n"}, "1:42: b must begin later than a")
	expectProblems(t, files{"rules/mine.yaml": "calendar: {hours: 21}\n"}, "1:12: a day has 21 hours, so the period night, from hour 21, never begins")
}

func TestAConditionExpectsAnAnswerThatCanBeGiven(t *testing.T) {
	t.Parallel()
	for condition, want := range map[string][]string{
		`choice("race") == "Elf"`:           nil,
		`choice("race") == $words`:          nil,
		`"elv" != choice("race")`:           {`2:61: warning: "elv" is no answer to race; use dwarf or elf`},
		`choice("race") in ["elf", "dwaf"]`: {`2:61: warning: "dwaf" is no answer to race`},
	} {
		f := areaA("rooms: {a: {name: A, triggers: [{on: verb, verb: preen, if: '" + condition + "', do: [echo: Hm.]}]}}\n")
		f["rules/mine.yaml"] = "questions: {race: {ask: Which, default: elf, choices: {elf: Tall, Dwarf: Short}}}\n"
		expectProblems(t, f, want...)
	}
}
