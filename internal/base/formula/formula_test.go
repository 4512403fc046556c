package formula_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cragwood/internal/base/formula"
)

const vars = "skill=0..100,foe_skill=1..,bonus"

func TestEval(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]float64{
		"skill - foe_skill + 80":            90,
		"7 / 2":                             3.5,
		"-bonus + +1":                       3.5,
		"2 + 3 * 2 ^ 3 - 2 ** 2":            22,
		"bonus ^ 2":                         6.25,
		"min(skill, 9) + max(bonus, 0)":     9,
		"abs(bonus) + floor(bonus)":         -0.5,
		"ceil(skill / foe_skill)":           2,
		"skill > foe_skill ? 1 : 2":         1,
		"skill <= 50 and skill >= 50":       1,
		"skill < 50 or not (skill != 50)":   1,
		"(skill && bonus) + (false || !1)":  1,
		"skill / max(bonus, 1)":             50,
		"skill / (abs(bonus) + 2.5)":        10,
		"foe_skill ^ 999":                   1e9,
		"0 - foe_skill ^ 999":               -1e9,
		"foe_skill ^ 999 - foe_skill ^ 999": 0,
	} {
		if f, err := formula.Compile(source, vars); err != nil {
			t.Errorf("%s: %v", source, err)
		} else if got := f.Eval(50, 40, -2.5); got != want {
			t.Errorf("%s = %v, want %v", source, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{
		"":                         "cannot read",
		"skill +":                  "cannot read",
		"skil":                     `did you mean "skill"?`,
		"luck":                     "can use skill, foe_skill, bonus",
		"sqrt(skill)":              "unknown function",
		"min(1)":                   "takes two",
		"abs(1, 2)":                "takes one",
		"2 % skill":                "divide by zero",
		"skill contains 2":         "not allowed",
		`"text"`:                   "not allowed",
		"sum(1..9999999)":          "unknown function",
		"[1, 2]":                   "not allowed",
		"1 / 0":                    "divide by zero",
		"1 / skill":                "divide by zero",
		"1 / (foe_skill - 5)":      "divide by zero",
		"1 / floor(1 / foe_skill)": "divide by zero",
		"1 / bonus ^ 2":            "divide by zero",
		"bonus ^ 0.5":              "a power needs",
		"skill ^ -1":               "a power needs",
		strings.Repeat("1+", 501):  "at most 1000 characters",
	} {
		if _, err := formula.Compile(source, vars); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: got %v, want %q", source, err, want)
		}
	}
}

func TestExplain(t *testing.T) {
	t.Parallel()
	f, err := formula.Compile(" max(skill - foe_skill, 0) + 80", vars)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := f.Explain(50, 20.0/3, 0), "max(skill 50 - foe skill 6.67, 0) + 80"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNumbers(t *testing.T) {
	t.Parallel()
	for v, want := range map[float64]string{90: "90", 0.125: "0.13", -0.001: "0", 1e9: "1000000000"} {
		if got := formula.Number(v); got != want {
			t.Errorf("Number(%v) = %s, want %s", v, got, want)
		}
	}
	for v, want := range map[float64]int{2.5: 3, 2.49: 2, -2.5: -2, math.Nextafter(7.5, 0): 8} {
		if got := formula.Round(v); got != want {
			t.Errorf("Round(%v) = %d, want %d", v, got, want)
		}
	}
}

func inArea(q formula.Query) (string, error) {
	if q.Name == "nothing" {
		return "", fmt.Errorf("there is no %s", q.Name)
	}
	return "a:" + q.Name, nil
}

func TestConditions(t *testing.T) {
	t.Parallel()
	known := map[formula.Query]float64{
		{Fact: formula.Has, Name: "a:key"}: 2, {Fact: formula.Coin}: 30, {Fact: formula.Chance, Percent: 2.5}: 1,
	}
	for source, want := range map[string]bool{
		`has("key") and not done("cellar")`:             true,
		`has('key') > 2 or flag("key")`:                 false,
		`coin >= 30 && chance(2.5)`:                     true,
		`not coin >= 40`:                                true,
		`not coin >= 10`:                                false,
		`!coin == 5`:                                    true,
		`flag("é山") or not has("key") + 1 > 5 and coin`: true,
		`max(not (coin) < 5, 0) == 1`:                   true,
		`not (not coin > 40)`:                           false,
		`(not coin) >= 10`:                              false,
		`not flag("a") + not flag("b") == 2`:            true,
		`chance(30)`:                                    false,
	} {
		if c, err := formula.CompileCondition(source, inArea); err != nil {
			t.Errorf("%s: %v", source, err)
		} else if got := c.Holds(func(q formula.Query) formula.Value { return formula.NumberValue(known[q]) }); got != want {
			t.Errorf("%s is %v", source, got)
		}
	}
	for source, want := range map[string]string{
		`has(key)`: "in quotes", `has("nothing")`: "there is no nothing", `hsa("key")`: `did you mean "has"?`,
		`chance("x")`: "one number", `coin(1)`: "takes nothing", `1 / coin`: "divide by zero",
	} {
		if _, err := formula.CompileCondition(source, inArea); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
	if none := (formula.Condition{}); !none.Holds(nil) || !none.MayHold(nil) {
		t.Error("no condition at all does not hold")
	}
}

func TestMayHold(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]bool{
		"coin == 3": true, "coin > 3": false, "coin < 0 or coin == 4": false, "not coin": true, "coin and coin > 5": false, "not (coin >= 0)": false,
	} {
		c, err := formula.CompileCondition(source, inArea)
		if got := c.MayHold(func(formula.Query) (float64, float64) { return 0, 3 }); err != nil || got != want {
			t.Errorf("%s: got %v, %v", source, got, err)
		}
	}
}

func expression(t *rapid.T, depth int) string {
	if depth == 0 {
		return rapid.SampledFrom([]string{"coin", `flag("x")`, "0", "1", "2", "(-3)", "0.5"}).Draw(t, "leaf")
	}
	form := rapid.SampledFrom([]string{
		"(_ + _)", "(_ - _)", "(_ * _)", "(_ / _)", "(_ ^ _)", "(_ ^ 2)", "(_ < _)", "(_ >= _)", "(_ == _)", "(_ != _)",
		"(_ and _)", "(_ or _)", "(not _)", "(_ ? _ : _)", "min(_, _)", "max(_, _)", "abs(_)", "floor(_)", "ceil(_)",
	}).Draw(t, "form")
	for strings.Contains(form, "_") {
		form = strings.Replace(form, "_", expression(t, rapid.IntRange(0, depth-1).Draw(t, "depth")), 1)
	}
	return form
}

// The same bounds refuse division by zero, so this tests that too.
func TestWhatHoldsMayHold(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		source := expression(t, 3)
		c, err := formula.CompileCondition(source, inArea)
		if err != nil {
			return
		}
		low := float64(rapid.IntRange(-3, 3).Draw(t, "low"))
		high := low + float64(rapid.IntRange(0, 3).Draw(t, "width"))
		may := c.MayHold(func(formula.Query) (float64, float64) { return low, high })
		for coin := low; coin <= high; coin++ {
			for flag := low; flag <= high; flag++ {
				answers := map[formula.Fact]float64{formula.Coin: coin, formula.Flag: flag}
				if !may && c.Holds(func(q formula.Query) formula.Value { return formula.NumberValue(answers[q.Fact]) }) {
					t.Fatalf("%s holds for %v", source, answers)
				}
			}
		}
	})
}

func FuzzCompile(f *testing.F) {
	f.Add("50 + (5 * skill + bonus) / max(foe_skill, 2) ^ 2 > 1 ? 2 : -3")
	f.Fuzz(func(t *testing.T, source string) {
		compiled, err := formula.Compile(source, vars)
		if err != nil {
			return
		}
		if v := compiled.Eval(0, 1, -1); !(math.Abs(v) <= 1e9) || compiled.Explain(0, 1, -1) == "" {
			t.Errorf("%s = %v", source, v)
		}
	})
}

func TestWarning(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{
		"skill // 2": "floor(a / b)", `step("q") == 1 or 2`: "a number alone", "(x == 1 || 2) and y": "a number alone", "a == b == 3": "result of a comparison",
		"1 < x < 5": "", "x == 1 or 2 < x": "", "(a == b) == c": "", "a or b ? 1 : 2": "", "floor(2)": "", `flag("this-or-2")`: "",
	} {
		if got := formula.Warning(source); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
