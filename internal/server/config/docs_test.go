package config

import (
	"os"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func TestEverySettingIsInTheOperatorsGuide(t *testing.T) {
	t.Parallel()
	guide, err := os.ReadFile("../../../docs/operating.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, flag := range fileFlags(kong.Must(&Settings{}).Model.Flags) {
		if !strings.Contains(string(guide), "`--"+flag.Name+"`") {
			t.Errorf("the guide does not have --%s", flag.Name)
		}
		if want := "MUD_" + strings.ToUpper(keyOf(flag.Name)); flag.Envs[0] != want {
			t.Errorf("--%s comes from %s, want %s", flag.Name, flag.Envs[0], want)
		}
	}
}
