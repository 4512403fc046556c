package social

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

const remarksKept = 50

// Tuned reports whether c has a channel, and has not turned it off.
func Tuned(c *entity.Creature, channel string) bool {
	d := c.World.Rules.Channels[channel]
	return d != nil && c.Role() >= d.Role && !slices.Contains(c.Player.Settings().ChannelsOff, channel)
}

// Tune turns a channel on or off for c.
func Tune(c *entity.Creature, channel string, on bool) {
	off := &c.Player.EditProfile().Settings.ChannelsOff
	*off = slices.DeleteFunc(*off, func(name string) bool { return name == channel })
	if !on {
		*off = append(*off, channel)
	}
}

// Broadcast speaks on a channel.
func Broadcast(c *entity.Creature, channel, words string) error {
	if !Tuned(c, channel) {
		return entity.Refuse("You have turned that channel off. %s", text.Try(channel+" on"))
	}
	if err := limitChat(c, words); err != nil {
		return err
	}
	w, named := c.World, channelLine(channel, c.Name, words)
	v := voice{speaker: c, channel: channel, own: named, named: named, anonymous: channelLine(channel, someone, words)}
	for _, listener := range w.Online {
		if Tuned(listener, channel) {
			v.deliver(listener, !rooms.Hidden(listener, c))
		}
	}
	all := societyState.Of(w)
	if all.Channels == nil {
		all.Channels = map[string][]remark{}
	}
	latest := remark{Speaker: c.ID, Name: c.Name, Hidden: c.Has(def.Invisible) || c.Player.Wizinvis(), Words: words, At: w.Wall}
	all.Channels[channel] = appendKeeping(all.Channels[channel], latest, remarksKept)
	return nil
}

func channelLine(channel, name, words string) string {
	return text.Channel.Paint("[" + channel + "] " + name + ": " + words)
}

// History is what was lately said on a channel, as reader may read it, oldest first.
func History(reader *entity.Creature, channel string) (lines []string) {
	for _, remark := range societyState.Of(reader.World).Channels[channel] {
		if slices.Contains(reader.Player.Profile().Ignored, record.CharacterID(remark.Speaker)) {
			continue
		}
		if remark.Hidden && remark.Speaker != reader.ID {
			remark.Name = someone
		}
		lines = append(lines, text.Faint.Paint(remark.At.UTC().Format("15:04 "))+channelLine(channel, remark.Name, remark.Words))
	}
	return lines
}
