package commands_test

import (
	"strings"
	"testing"

	"cragwood/internal/model/gameio"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestHowMuchOneLineCanDo(t *testing.T) {
	t.Parallel()
	const refused = "none of it was done"
	times := func(n int, command string) string { return strings.Repeat(command+";", n) }
	aliases := map[string]string{
		"ten": times(10, "rolls on"), "hundred": times(10, "ten"), "more": "hundred;rolls on", "lots": times(50, "hundred"),
		"void": ";", "abyss": times(100, "void"), "speech": "say " + strings.Repeat("o", 400), "rant": "speech",
	}
	world := walktest.Load(t, walktest.Files{"areas/hall.yaml": "area: hall\n" +
		"rooms: {hall: {name: A hall, description: " + strings.Repeat("word ", 2000) + "}}"})
	for name, c := range map[string]struct {
		lines  []string
		reply  string
		count  int
		unpaid int
	}{
		"an alias at the limit":      {[]string{"hundred"}, "Rolls are on", 100, 99},
		"an alias past it":           {[]string{"more"}, refused, 1, 0},
		"an alias far past it":       {[]string{"lots"}, refused, 1, 0},
		"two aliases at the limit":   {[]string{times(2, "hundred")}, "Rolls are on", 200, 198},
		"a line full of them":        {[]string{times(500, "hundred")}, refused, 1, 0},
		"a line full of empty ones":  {[]string{times(600, "abyss")}, refused, 1, 0},
		"a line full of speeches":    {[]string{times(200, "rant")}, refused, 1, 0},
		"a long line typed out":      {[]string{times(400, "rolls on")}, "Rolls are on", 400, 0},
		"a repeat":                   {[]string{times(50, "rolls on"), "!"}, "Rolls are on", 50, 49},
		"a repeat of a long line":    {[]string{times(400, "rolls on"), "!"}, refused, 1, 0},
		"megabytes of room to read":  {[]string{times(2000, "l")}, "the rest of it was not done", 1, 0},
		"a speedwalk past the limit": {[]string{"101n"}, refused, 1, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := walkthrough.NewGame(world, 1)
			game.Create("Ann", "ranger").Player.EditProfile().Aliases = aliases
			game.TypeAsAdmin("Ann", "goto hall:hall")
			var unpaid int
			game.Watch = func(result gameio.Result) {
				for _, out := range result.Outputs {
					unpaid = out.Unpaid
				}
			}
			for _, line := range c.lines {
				game.Read("Ann")
				game.Type("Ann", line)
			}
			reply := strings.Join(game.Read("Ann"), "\n")
			if got := strings.Count(reply, c.reply); got != c.count || unpaid != c.unpaid || len(reply) > 300<<10 {
				t.Errorf("got %q %d times in %d bytes with %d unpaid, want %d times with %d unpaid", c.reply, got, len(reply), unpaid, c.count, c.unpaid)
			}
		})
	}
}

func TestSlowWorkIsStartedOnceByALine(t *testing.T) {
	t.Parallel()
	game := walkthrough.NewGame(walktest.Load(t, walktest.Files{}), 1)
	game.Create("Ann", "ranger")
	game.Requests = nil
	game.TypeAsAdmin("Ann", strings.Repeat("reload;relo;backup;audit dig;audit load;", 40))
	if len(game.Requests) != 4 {
		t.Errorf("got the requests %+v, want a reload, a backup and two searches", game.Requests)
	}
}
