package social

import (
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Emote shows c doing something of their own wording. It always starts with their name, so it cannot pass for anyone else's.
func Emote(c *entity.Creature, action string) {
	if !strings.HasPrefix(action, "'s ") && !strings.HasPrefix(action, ",") {
		action = " " + action
	}
	rooms.Scene{Actor: c, Text: "{1}", Words: []string{c.Name + action}, Style: text.Speech, Skip: ignorersOf(c)}.Play()
}

// Gesture performs a social. The target may be nil, or c. It reports false if the social has no such form.
func Gesture(c, target *entity.Creature, social *def.Social) bool {
	template := social.At
	switch target {
	case nil:
		template = social.Alone
	case c:
		reflexive := strings.NewReplacer("{target}", "{actor.self}", "{target.them}", "{actor.self}", "{target's}", "{actor.their} own")
		template = text.Template(reflexive.Replace(string(template)))
	}
	if template != "" {
		rooms.Scene{Actor: c, Target: target, Text: template, Skip: ignorersOf(c)}.Play()
	}
	return template != ""
}
