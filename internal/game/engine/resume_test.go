package engine_test

import (
	"encoding/json"
	"strings"
	"testing"

	"cragwood/internal/game/engine"
	"cragwood/internal/model/gameio"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

// The features' state as the first release wrote it. Ann is 1, Bob is 2, and 9 is not in memory.
const (
	firstFleeting = `{"started": "2030-01-02T03:04:00Z", "last_npc": -7, "snoops": [{"by": 1, "on": 2}],
		"shutdown": {"at": 6000, "warn_at": 3000},
		"society": {"groups": {"1": [1, 2], "2": [1, 2]},
			"channels": {"chat": [{"speaker": 9, "name": "Cy", "words": "anyone about?", "at": "2030-01-02T03:05:00Z"}]}}}`
	firstCompany = `{"following": 9, "reply_to": 9, "away": "at tea", "tells": ["Cy tells you, hello"]}`
)

func TestFeaturesResumeTheStateOfTheFirstRelease(t *testing.T) {
	t.Parallel()
	defs := walktest.Load(t, nil)
	game := walkthrough.NewGame(defs, 1)
	game.Create("ann", "ranger")
	game.Create("bob", "ranger")
	game.Step(gameio.Stop{})
	data, err := game.Engine.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	var state map[string]any
	if err := json.Unmarshal(data, &state); err != nil {
		t.Fatal(err)
	}
	state["fleeting"] = json.RawMessage(firstFleeting)
	bob := state["creatures"].([]any)[1].(map[string]any)["session"].(map[string]any)
	delete(bob, "states")
	bob["company"] = json.RawMessage(firstCompany)
	if data, err = json.Marshal(state); err != nil {
		t.Fatal(err)
	}
	if game.Engine, err = engine.Resume(defs, game.Store.Saved(), data, engine.Options{}); err != nil {
		t.Fatal(err)
	}
	// What no feature has asked for yet must pass through a second copyover too.
	if err := game.Copyover(); err != nil {
		t.Fatal(err)
	}

	for _, step := range []struct{ who, line, reader, want string }{
		{"ann", "tell bob hello", "ann", "Bob is away: at tea"},
		{"bob", "tell", "bob", "Cy tells you, hello"},
		{"bob", "unfollow", "bob", "You stop following"},
		{"bob", "gtell onward", "ann", "Bob tells the group"},
		{"bob", "chat", "bob", "Cy: anyone about?"},
		{"bob", "score", "ann", "Bob> score"},
	} {
		game.Type(step.who, step.line)
		if read := strings.Join(game.Read(step.reader), "\n"); !strings.Contains(read, step.want) {
			t.Errorf("after %s typed %q, %s read %q, want %q", step.who, step.line, step.reader, read, step.want)
		}
	}
	game.TypeAsAdmin("ann", "uptime")
	if read := strings.Join(game.Read("ann"), "\n"); !strings.Contains(read, "since 2030-01-02 03:04") || !strings.Contains(read, "will shut down") {
		t.Errorf("uptime has lost the start or the countdown: %q", read)
	}
}
