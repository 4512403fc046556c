// Package gmcp tells clients, as data, what their character knows. A packet
// never says more than the character can perceive. docs/gmcp.md describes each.
package gmcp

import (
	"encoding/json"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/link"
)

type channelText struct {
	Channel string `json:"channel"`
	Talker  string `json:"talker"`
	Text    string `json:"text"`
}

// Heard sends listener a line of talk as Comm.Channel.Text, if their client
// takes GMCP. Talker and line must be as the listener reads them: "Someone"
// for a speaker whom they cannot see.
func Heard(listener *entity.Creature, channel, talker, line string) {
	if listener.Connected() && listener.Player.Client.GMCP {
		post(listener, "Comm.Channel.Text", encode(channelText{channel, text.Plain(talker), text.Plain(line)}))
		listener.Touch()
	}
}

func post(c *entity.Creature, name string, body json.RawMessage) {
	c.SendPacket(link.Packet{Name: name, Body: body})
}

func encode[Body any](body Body) json.RawMessage {
	encoded, _ := json.Marshal(body) // bodies hold only text, finite numbers, and lists and maps of them
	return encoded
}
