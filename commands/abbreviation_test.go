package commands_test

import (
	"os"
	"strings"
	"testing"

	"cragwood/commands"
	"cragwood/internal/model/def"
)

func TestNoAbbreviationIsStolen(t *testing.T) {
	t.Parallel()
	released, err := os.ReadFile("testdata/abbreviations.txt")
	if err != nil {
		t.Fatal(err)
	}
	ann, verbs := farmGame(t, "player ann ranger").World().Resident("ann"), commands.NewInterpreter("")
	meant := map[string]string{}
	for role := def.Player; role <= def.Admin; role++ {
		for line := range strings.Lines(string(released)) {
			if fields := strings.Fields(line); fields[0] == role.String() {
				for _, word := range fields[2:] {
					meant[word] = strings.TrimSuffix(fields[1], ":")
				}
			}
		}
		if len(meant) == 0 {
			t.Fatalf("no words for a %s", role)
		}
		delete(meant, "report") // now a verb, which hands the staff's old forms on to reports
		ann.Player.SetRole(role)
		for word, want := range meant {
			if got := resolve(verbs, ann, word); got != want {
				t.Errorf("to a %s, %q meant %s, and now %q has taken it", role, word, want, got)
			}
		}
	}
}
