package formula_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"cragwood/internal/base/formula"
)

func TestAnExpressionMeansTheSameOnceItIsSaved(t *testing.T) {
	t.Parallel()
	known := map[formula.Query]formula.Value{
		{Fact: formula.Local, Name: "colour"}:                 formula.TextValue("Red"),
		{Fact: formula.Local, Name: "n"}:                      formula.TextValue("7"),
		{Fact: formula.Health}:                                formula.NumberValue(30),
		{Fact: formula.Health, Self: true}:                    formula.NumberValue(9),
		{Fact: formula.Luck}:                                  formula.NumberValue(0.99),
		{Fact: formula.Here, Name: "a:wolf", Room: "a:den"}:   formula.NumberValue(2),
		{Fact: formula.Added, Term: "tide", Name: "a:{low}`"}: formula.NumberValue(4),
	}
	facts := func(q formula.Query) formula.Value { return known[q] }
	for source, want := range map[string]string{
		`$colour`:                            "Red",
		`$Colour == "red"`:                   "1",
		`$colour in ["blue", "RED"]`:         "1",
		`$colour not in ["red"]`:             "0",
		`not $colour contains "e"`:           "0",
		`$colour + 1`:                        "1",
		`$n % 4 == "3"`:                      "1",
		`-1 % 4`:                             "3",
		`$unset == ""`:                       "1",
		`health > self.health ? "a {b}" : 2`: "a {b}",
		`random(health / 3) + 2 ^ 2`:         "14",
		`here("wolf", "den") * 1.5`:          "3",
		"tide('{low}`') and 1e30 > 0":        "1",
		`health > 99 ? "hale" : ""`:          "",
		`"" contains "0"`:                    "0",
		`word(" to  the moor", 2)`:           "the",
		`word("pay 12", -1) + 1`:             "13",
		`word($colour, 2)`:                   "",
		`word($colour, 0)`:                   "",
		`word($colour, -2)`:                  "",
		`not ""`:                             "1",
		`0`:                                  "0",
	} {
		e, err := formula.CompileExpression(source, inArea, "tide")
		if err != nil {
			t.Errorf("%s: %v", source, err)
			continue
		}
		if got := e.Value(facts).String(); got != want {
			t.Errorf("%s is %s, want %s", source, got, want)
		}
		var back formula.Expression
		saved, _ := json.Marshal(e)
		if err := json.Unmarshal(saved, &back); err != nil || !reflect.DeepEqual(back, e) || strings.ContainsAny(e.Code(), "{}`") {
			t.Errorf("%s was saved as %s, and came back as %s: %v", source, saved, back.Code(), err)
		}
	}
}

func TestAFlagThatWasSavedAsANumberStillIsOne(t *testing.T) {
	t.Parallel()
	var got []formula.Value
	if err := json.Unmarshal([]byte(`[-3, "red"]`), &got); err != nil || got[0].Int() != -3 || got[1].String() != "red" {
		t.Errorf("got %v, %v", got, err)
	}
}
