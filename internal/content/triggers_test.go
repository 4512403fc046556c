package content_test

import "testing"

func TestMistakesInActions(t *testing.T) {
	t.Parallel()
	for actions, want := range map[string]string{
		`{if: coin}`:                             `an action with "if" needs "then"`,
		`{say: Hello., then: [stop: true]}`:      `"then" is only for an action with "if"`,
		`{for: players}`:                         `an action with "for" needs "do"`,
		`{for: player, do: [stop: true]}`:        `did you mean "players"?`,
		`{repeat: 2, in: r, do: [stop: true]}`:   "an action does one thing",
		`{purge: true}`:                          "this needs who, npc or item",
		`{damage: 2x6}`:                          "cannot read",
		`{damage: -1}`:                           "damage must be from 0",
		`{pay: 10 coins}`:                        "takes digits alone",
		`{heal: helth / 2}`:                      `did you mean "health"?`,
		`{tell: "It is {$color}."}`:              `nothing here gives $color a value; did you mean "colour"?`,
		`{tell: "It is {colour}."}`:              "unknown placeholder {colour}",
		`{tell: 'You have {has("nothing")}.'}`:   `area a has no item "nothing"`,
		`{set: {flag: x, to: red}}`:              `and text in "quotes"`,
		`{set: {flag: x, to: 2, text: two}}`:     `give "to" or "text", not both`,
		`{call: greet}`:                          `takes who, but "with" gives nothing`,
		`{call: gret, with: {who: name}}`:        `did you mean "greet"?`,
		`{if: self.players, then: [stop: true]}`: "write it without self",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			expectProblems(t, areaA("routines: {greet: {args: who, do: [say: 'Hello, {$who}.']}}\n"+
				"rooms: {r: {name: R, triggers: [{on: verb, verb: paint $colour, do: ["+actions+"]}]}}\n"), "3:*"+want)
		})
	}
}

func TestATriggerThatCouldNeverFireIsAnError(t *testing.T) {
	t.Parallel()
	expectProblems(t, areaA("rooms: {r: {name: R, triggers: [{on: spawn, do: [echo: Hm.]}]}}\n"), "2:*a room cannot have a trigger on spawn")
	expectProblems(t, areaA("items: {i: {name: I, triggers: [{on: expire, do: [echo: Hm.]}]}}\n"), `2:*needs "lasts"`)
}

func TestOnlyAFlagMakesAnExpressionOfBracesInADescription(t *testing.T) {
	t.Parallel()
	expectProblems(t, areaA("rooms: {r: {name: R, description: 'A sign: {coin} {=} {actor}'}}\n"))
	expectProblems(t, areaA("rooms: {r: {name: R, description: 'A sign: {world(x)}'}}\n"), "2:*in {world(x)}: world takes one name in quotes")
}
