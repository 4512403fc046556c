// Package social is how players reach each other: speech, tells, channels
// and groups. Nothing here reaches one who ignores the sender, or names
// a sender who is invisible to the reader.
package social

import (
	"slices"
	"unicode/utf8"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/view/gmcp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

const (
	// Talk that reaches a whole area or the whole game is limited to
	// one line each chatInterval, after a burst of chatBurst.
	chatInterval     = 2 * def.Second
	chatBurst        = 8
	longestBroadcast = 500

	maxIgnored = 50
	someone    = "Someone"
)

// Ignored lists those whom c ignores, and who have not been deleted, in the order that they were added. It may return entity.ErrPending.
func Ignored(c *entity.Creature) ([]record.Summary, error) {
	ids := slices.Clone(c.Player.Profile().Ignored)
	if len(ids) == 0 {
		return nil, nil
	}
	ignored, err := entity.Ask(c.World, record.Summaries{IDs: ids})
	return slices.SortedFunc(slices.Values(ignored), func(a, b record.Summary) int { return slices.Index(ids, a.ID) - slices.Index(ids, b.ID) }), err
}

// Ignore starts or stops c ignoring another character.
func Ignore(c, other *entity.Creature, ignore bool) error {
	p := c.Player
	switch {
	case other == c:
		return entity.Refusal("You can't get away from yourself.")
	case ignore && len(p.Profile().Ignored) >= maxIgnored:
		// Those who have been deleted make room.
		living, err := Ignored(c)
		if err != nil {
			return err
		}
		if len(living) >= maxIgnored {
			return entity.Refuse("You can ignore %d players at most. Stop ignoring one first.", maxIgnored)
		}
		p.EditProfile().Ignored = lists.Map(living, func(who record.Summary) record.CharacterID { return who.ID })
	}
	profile := p.EditProfile()
	profile.Ignored = slices.DeleteFunc(profile.Ignored, func(id record.CharacterID) bool { return id == other.CharacterID() })
	if ignore {
		profile.Ignored = append(profile.Ignored, other.CharacterID())
		if Follows(other, c) {
			LoseLeader(other)
		}
	}
	return nil
}

// Present reports whether, as far as viewer can know, other is in the game.
func Present(viewer, other *entity.Creature) bool {
	return other != nil && other.Room != nil && !rooms.Hidden(viewer, other)
}

// nameFor is what reader calls a speaker who may be far away.
func nameFor(reader, speaker *entity.Creature) string {
	if rooms.Hidden(reader, speaker) {
		return someone
	}
	return speaker.Name
}

func ignorersOf(sender *entity.Creature) func(*entity.Creature) bool {
	return func(reader *entity.Creature) bool { return reader.Ignores(sender) }
}

func hear(listener *entity.Creature, channel, talker, line string) {
	listener.Tell(line)
	gmcp.Heard(listener, channel, talker, line)
}

func quote(words string) string { return `, "` + words + `"` }

// voice is one remark in its three wordings, so that a crowd shares them.
type voice struct {
	speaker               *entity.Creature
	channel               string
	own, named, anonymous string
}

func newVoice(speaker *entity.Creature, channel string, style text.Style, verb, words string) voice {
	third := " " + text.ThirdPerson(verb) + quote(words)
	return voice{
		speaker: speaker, channel: channel,
		own: style.Paint("You " + verb + quote(words)), named: style.Paint(speaker.Name + third), anonymous: style.Paint(someone + third),
	}
}

func (v *voice) deliver(listener *entity.Creature, recognised bool) {
	switch {
	case !listener.Connected() || listener.Ignores(v.speaker):
	case listener == v.speaker:
		hear(listener, v.channel, v.speaker.Name, v.own)
	case recognised:
		hear(listener, v.channel, v.speaker.Name, v.named)
	default:
		hear(listener, v.channel, someone, v.anonymous)
	}
}

func (v *voice) deliverIn(room *entity.Room) {
	for _, listener := range room.Creatures {
		v.deliver(listener, listener.Connected() && rooms.Discerns(listener, v.speaker))
	}
}

// Say speaks to c's room.
func Say(c *entity.Creature, words string) {
	v := newVoice(c, "say", text.Speech, "say", words)
	v.deliverIn(c.Room)
	c.World.Raise(entity.Said{Who: c, Words: words})
}

// Shout speaks to c's area.
func Shout(c *entity.Creature, words string) error {
	if err := limitChat(c, words); err != nil {
		return err
	}
	v := newVoice(c, "shout", text.Speech, "shout", words)
	for _, room := range c.Room.Area.Rooms {
		v.deliverIn(room)
	}
	return nil
}

// limitChat counts a line against c's rate limit, or refuses it.
func limitChat(c *entity.Creature, words string) error {
	after := max(companyState.Of(c).ChatLimitAt, c.World.Now) + chatInterval
	if n := utf8.RuneCountInString(words); n > longestBroadcast {
		return entity.Refuse("That is %d characters. Keep it to %d when you talk to so many.", n, longestBroadcast)
	}
	if allowed := after - chatBurst*chatInterval; allowed > c.World.Now {
		return entity.Refuse("You are out of breath. Say it again in %s.", rooms.Wait(c, allowed))
	}
	companyState.Of(c).ChatLimitAt = after
	return nil
}

// Whisper speaks to one creature in c's room. The rest see only that it happened.
func Whisper(c, to *entity.Creature, words string) error {
	if err := wouldListen(c, to); err != nil {
		return err
	}
	talker := text.Capitalise(rooms.NameFor(to, c))
	hear(c, "whisper", c.Name, text.Private.Paint("You whisper to "+to.The()+quote(words)))
	hear(to, "whisper", talker, text.Private.Paint(talker+" whispers to you"+quote(words)))
	rooms.Scene{
		Actor: c, Target: to, Text: "{actor} [whisper] something to {target}.", Onlookers: true,
		Skip: func(reader *entity.Creature) bool { return reader == to || reader.Ignores(c) },
	}.Play()
	return nil
}

func wouldListen(c, to *entity.Creature) error {
	switch {
	case to == c:
		return entity.Refusal("You mutter to yourself.")
	case to.Ignores(c):
		return entity.Refuse("%s is not listening to you.", nameFor(c, to))
	case c.Ignores(to):
		return entity.Refuse("You are ignoring %s, who could not answer. %s", nameFor(c, to), text.Try("ignore"))
	default:
		return nil
	}
}
