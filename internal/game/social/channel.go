package social

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

const (
	remarksKept = 50
	// circleMemory is how long a circle that has fallen silent is sure to keep its history. Circles come and go, so none is kept for good.
	circleMemory = 7 * 24 * time.Hour
)

// Channel is one of the rules', which reaches the whole game, or one circle of an extension's.
type Channel struct {
	// Name is what its lines show, and Verb what speaks on it.
	Name, Verb, About string
	role              def.Role
	circle            *entity.Circle
}

// Public is one of the channels that the rules have.
func Public(w *entity.World, name string) Channel {
	d := w.Rules.Channels[name]
	return Channel{Name: name, Verb: name, About: d.About, role: d.Role}
}

// Private is the channel of a circle.
func Private(circle entity.Circle) Channel {
	return Channel{Name: circle.Channel, Verb: circle.Verb, About: circle.About, circle: &circle}
}

// Channels lists those that exist for c.
func Channels(c *entity.Creature) (channels []Channel) {
	for _, name := range slices.Sorted(maps.Keys(c.World.Rules.Channels)) {
		if channel := Public(c.World, name); c.Role() >= channel.role {
			channels = append(channels, channel)
		}
	}
	for _, circle := range c.Circles() {
		channels = append(channels, Private(circle))
	}
	return channels
}

// Tuned reports whether c has the role for the channel, and has not turned it off.
func (ch Channel) Tuned(c *entity.Creature) bool {
	return c.Role() >= ch.role && !slices.Contains(c.Player.Settings().ChannelsOff, ch.Verb)
}

// OnlyTunes reports whether what follows a channel's verb has nothing for others to read.
func OnlyTunes(args []string) bool {
	return len(args) == 0 || len(args) == 1 && (args[0] == "on" || args[0] == "off")
}

// Use is the channel's verb: it speaks, shows the history, or turns it on or off. Args is the words, split and in lower case.
func (ch Channel) Use(c *entity.Creature, args []string, words string) error {
	switch {
	case !OnlyTunes(args):
		return ch.broadcast(c, words)
	case len(args) == 0:
		c.Page(cmp.Or(strings.Join(ch.History(c), "\n"), "Nothing has been said on "+ch.Name+" lately."))
	default:
		ch.tune(c, args[0] == "on")
		c.Tellf("The %s channel is %s.", ch.Name, args[0])
	}
	return nil
}

func (ch Channel) tune(c *entity.Creature, on bool) {
	off := &c.Player.EditProfile().Settings.ChannelsOff
	*off = slices.DeleteFunc(*off, func(name string) bool { return name == ch.Verb })
	if !on {
		*off = append(*off, ch.Verb)
	}
}

func (ch Channel) broadcast(c *entity.Creature, words string) error {
	if !ch.Tuned(c) {
		return entity.Refuse("You have turned that channel off. %s", text.Try(ch.Verb+" on"))
	}
	if err := limitChat(c, words); err != nil {
		return err
	}
	w, named := c.World, ch.line(c.Name, words)
	v := voice{speaker: c, channel: ch.Name, own: named, named: named, anonymous: ch.line(someone, words)}
	for _, listener := range ch.audience(w) {
		if ch.Tuned(listener) {
			v.deliver(listener, !rooms.Hidden(listener, c))
		}
	}
	ch.remember(w, remark{Speaker: c.ID, Name: c.Name, Hidden: c.Has(def.Invisible) || c.Player.Wizinvis(), Words: words, At: w.Wall})
	return nil
}

func (ch Channel) audience(w *entity.World) (listeners []*entity.Creature) {
	if ch.circle == nil {
		return w.Online
	}
	for _, id := range ch.circle.Members {
		if c := w.Creature(id); c != nil && c.Room != nil {
			listeners = append(listeners, c)
		}
	}
	return listeners
}

// key names the channel's history.
func (ch Channel) key() string {
	if ch.circle == nil {
		return ch.Name
	}
	return fmt.Sprintf("%s/%d", ch.Name, ch.circle.ID)
}

func (ch Channel) remember(w *entity.World, latest remark) {
	all, key := societyState.Of(w), ch.key()
	if all.Channels == nil {
		all.Channels = map[string][]remark{}
	}
	if all.Channels[key] == nil {
		maps.DeleteFunc(all.Channels, func(key string, said []remark) bool {
			return w.Rules.Channels[key] == nil && (len(said) == 0 || w.Wall.Sub(said[len(said)-1].At) > circleMemory)
		})
	}
	all.Channels[key] = appendKeeping(all.Channels[key], latest, remarksKept)
}

func (ch Channel) line(name, words string) string {
	return text.Channel.Paint("[" + ch.Name + "] " + name + ": " + words)
}

// History is what was lately said on the channel, as reader may read it, oldest first.
func (ch Channel) History(reader *entity.Creature) (lines []string) {
	for _, remark := range societyState.Of(reader.World).Channels[ch.key()] {
		if slices.Contains(reader.Player.Profile().Ignored, record.CharacterID(remark.Speaker)) {
			continue
		}
		if remark.Hidden && remark.Speaker != reader.ID {
			remark.Name = someone
		}
		lines = append(lines, text.Faint.Paint(remark.At.UTC().Format("15:04 "))+ch.line(remark.Name, remark.Words))
	}
	return lines
}
