package formula_test

import (
	"testing"

	"cragwood/internal/base/formula"
)

func TestProgress(t *testing.T) {
	t.Parallel()
	facts := func(q formula.Query) formula.Value {
		return formula.NumberValue(map[formula.Fact]int{formula.Coin: 30, formula.Health: 7}[q.Fact])
	}
	for source, want := range map[string][2]int{
		"coin >= 100":                       {30, 100},
		"100 <= coin + health":              {37, 100},
		"coin >= 10":                        {10, 10},
		"coin >= 30.5":                      {30, 31},
		"sap - coin >= 10":                  {0, 10},
		"coin and sap and health >= 7":      {2, 3},
		"coin >= 100 and (sap or health)":   {1, 2},
		"coin or sap":                       {1, 1},
		"not coin":                          {0, 1},
		"coin <= 10":                        {0, 1},
		"not (coin and health) and not sap": {1, 2},
	} {
		c, err := formula.CompileCondition(source, func(q formula.Query) (string, error) { return q.Name, nil })
		if err != nil {
			t.Fatal(err)
		}
		if have, need := c.Progress(facts); [2]int{have, need} != want || (have == need) != c.Holds(facts) {
			t.Errorf("%s: %d of %d, want %v", source, have, need, want)
		}
	}
}
