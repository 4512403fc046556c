package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

func TestPasswordAsksForTheOldOneToBeChecked(t *testing.T) {
	t.Parallel()
	for line, want := range map[string][2]string{
		"password Old New":             {"Old", "New"},
		`password a"b c;d`:             {`a"b`, "c;d"},
		`passwd "Old one" "New's one"`: {"Old one", "New's one"},
	} {
		g := farmGame(t, "player ann ranger")
		ann := g.World().Resident("ann")
		ann.ChangePassword("hash")
		g.Type("ann", line)
		id := ann.CharacterID()
		if len(g.Requests) != 1 || g.Requests[0] != (gameio.HashPassword{By: id, For: id, Asker: gameio.Asker{Link: g.Link("ann"), PasswordHash: "hash"}, Current: "hash", Old: want[0], New: want[1]}) {
			t.Errorf("%s asked for %+v", line, g.Requests)
		}
	}
}

func TestLettersHaveCaps(t *testing.T) {
	t.Parallel()
	g := farmGame(t, "player ann ranger")
	var last string
	for i := range 17 {
		name := "Pen" + string(rune('a'+i))
		g.Create(name, "knight")
		for n := range 3 {
			g.Type(name, fmt.Sprintf("post %s %d", name, n))
			last = answer(g, name, "mail ann hello")
		}
	}
	if !strings.Contains(last, "mailbox is full") || strings.Count(answer(g, "ann", "mail"), "hello") != 40 {
		t.Errorf("the last of 51 letters got %q", last)
	}
	if board := answer(g, "ann", "board"); strings.Contains(board, "Pena 0") || !strings.Contains(board, " 1. Pena") || !strings.Contains(board, "50. Penq") {
		t.Errorf("51 notices left this board:\n%s", board)
	}
	if got := answer(g, "ann", "idea "+strings.Repeat("é", 1001)); !strings.Contains(got, "the most is 1000") {
		t.Errorf("a long idea got %q", got)
	}
	for range 21 {
		last = answer(g, "ann", "bug ants")
	}
	if !strings.Contains(last, "20 reports") {
		t.Errorf("the 21st report got %q", last)
	}
}

func TestTalkGoesOutAsGMCP(t *testing.T) {
	t.Parallel()
	g := farmGame(t, "player ann ranger\nplayer bob knight\nbob> follow ann\nann> group bob\nann>> load gear:invisibility-potion\nann> use invisibility")
	g.Step(gameio.ClientChanged{Link: g.Link("bob"), Client: link.Client{GMCP: true}})
	var heard []string
	g.Watch = func(result gameio.Result) {
		for _, out := range result.Outputs {
			for _, packet := range out.Packets {
				if packet.Name == "Comm.Channel.Text" {
					heard = append(heard, string(packet.Body))
				}
			}
		}
	}
	var want []string
	for _, talk := range [][3]string{
		{"say", "say", `Someone says, \"hi\"`}, {"shout", "shout", `Someone shouts, \"hi\"`}, {"chat", "chat", "[chat] Someone: hi"},
		{"tell bob", "tell", `Someone tells you, \"hi\"`}, {"whisper bob", "whisper", `Someone whispers to you, \"hi\"`},
		{"gtell", "group", `Someone tells the group, \"hi\"`},
	} {
		g.Type("ann", talk[0]+" hi")
		want = append(want, `{"channel":"`+talk[1]+`","talker":"Someone","text":"`+talk[2]+`"}`)
	}
	if !slices.Equal(heard, want) {
		t.Errorf("Bob's client got\n%s", strings.Join(heard, "\n"))
	}
}

func TestAClientCanAskForScreenReaderMode(t *testing.T) {
	t.Parallel()
	g := farmGame(t, "admin ann ranger\nann> goto farm:yard")
	g.Step(gameio.ClientChanged{Link: g.Link("ann"), Client: link.Client{ScreenReader: true}})
	for line := range strings.SplitSeq("map,exits,equipment,inventory,skills,settings,top,who,channels,help,help arrows,areas,users,last,wizhelp,stat me,find wolf", ",") {
		if got := answer(g, "ann", line); got == "" || strings.Contains(got, "  ") || strings.ContainsAny(got, "@\t") {
			t.Errorf("%s reads:\n%s", line, got)
		}
	}
	g.Type("ann", "screenreader off")
	if got := answer(g, "ann", "map"); !strings.Contains(got, "[@]") {
		t.Errorf("the setting did not overrule the client:\n%s", got)
	}
}
