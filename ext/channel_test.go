package ext_test

import (
	"strings"
	"testing"

	"cragwood/ext"
	"cragwood/internal/model/gameio"
)

func TestAChannelReachesOnlyItsCircle(t *testing.T) {
	t.Parallel()
	initials := ext.Channel{Name: "initial", Verb: "itell", About: "Talk to those who share yours.", Topic: "Company"}
	initials.Circle = func(p ext.Player) (id int64, members []ext.PlayerID, err error) {
		for _, other := range p.Game().Players() {
			if other.Name()[0] == p.Name()[0] {
				members = append(members, other.ID())
			}
		}
		return int64(p.Name()[0]), members, nil
	}
	g := playWith(t, "player ann ranger\nplayer abe ranger\nplayer bob ranger", ext.Extension{Name: "initials", Hooks: []ext.Hook{initials}})
	packets := map[string]string{}
	for _, c := range g.World().Online {
		c.Player.Client.GMCP = true
	}
	g.Watch = func(result gameio.Result) {
		for _, out := range result.Outputs {
			for _, packet := range out.Packets {
				for _, name := range []string{"ann", "abe", "bob"} {
					if packet.Name == "Comm.Channel.Text" && g.Link(name) == out.Link {
						packets[name] = string(packet.Body)
					}
				}
			}
		}
	}
	g.Type("ann", "itell psst")
	for who, want := range map[string]bool{"abe": true, "bob": false} {
		if got := says(g, who, "history"); strings.Contains(got, "[initial] Ann: psst") != want {
			t.Errorf("%s's history is %q", who, got)
		}
	}
	if !strings.Contains(packets["abe"], `"channel":"initial","talker":"Ann"`) || packets["bob"] != "" {
		t.Errorf("GMCP had %v", packets)
	}
}
