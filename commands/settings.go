package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/view/prompt"
	"cragwood/internal/model/link"
)

const (
	narrowest, widest  = 20, 500
	longestPrompt      = 100
	longestTitle       = 40
	longestDescription = 1000
)

func settingVerbs() []verb {
	return []verb{{
		name:     "settings",
		synonyms: []string{"config", "options", "toggle"},
		syntax:   []string{"settings", "settings <name> <value>"},
		help:     "List your settings. They are saved with your character, and each is a verb of its own.",
		flags:    freeText,
		run:      runSettings,
	}, {
		name:   "brief",
		syntax: []string{"brief [on|off]", "brief combat [on|off]"},
		help:   "Leave out a room's description as you walk in; `look` still shows it. Brief combat leaves out misses, and the blows of other people's fights.",
		run:    runBrief,
	}, {
		name:   "autoloot",
		syntax: []string{"autoloot [on|off]"},
		help:   "Take what you win from a corpse at your feet as soon as it falls. Coin is always paid at once.",
		run:    func(c *call) error { return c.toggle("Autoloot is", &c.me.Player.Settings.Autoloot, c.args) },
	}, {
		name:   "rolls",
		syntax: []string{"rolls [on|off]"},
		help:   "Show the arithmetic of each check that you make or face, and of the damage that follows.",
		run:    func(c *call) error { return c.toggle("Rolls are", &c.me.Player.Settings.Rolls, c.args) },
	}, {
		name:     "colour",
		synonyms: []string{"color", "ansi"},
		syntax:   []string{"colour <on|off|auto>"},
		help:     "Turn colour on or off. Auto goes by what your client says of itself.",
		run:      func(c *call) error { return c.flip("Colour is", &c.me.Player.Settings.Display.Colour) },
	}, {
		name:   "pager",
		syntax: []string{"pager <on|off|auto>"},
		help:   "Stop long text after each screenful, where Enter goes on and q stops. It needs a client that reports its height. Auto pages for all but screen readers.",
		run:    func(c *call) error { return c.flip("The pager is", &c.me.Player.Settings.Display.Pager) },
	}, {
		name:   "screenreader",
		syntax: []string{"screenreader <on|off|auto>"},
		help:   "Play by ear: no drawings, columns or colour, the map in words, terse fights and a short prompt. Auto goes by what your client says of itself.",
		run: func(c *call) error {
			return c.flip("Screen-reader mode is", &c.me.Player.Settings.Display.ScreenReader)
		},
	}, {
		name:     "width",
		synonyms: []string{"wrap"},
		syntax:   []string{"width <columns>", "width auto"},
		help:     "Choose where lines wrap. Auto follows your window, and does not wrap if your client reports none.",
		run:      runWidth,
	}, {
		name:   "prompt",
		syntax: []string{"prompt <pattern>", "prompt default"},
		help:   "Write your own prompt, as in `prompt %h/%H hp %s sap %f>`. Its tokens:\n" + prompt.Tokens(),
		flags:  freeText,
		run:    runPrompt,
	}, {
		name:     "title",
		syntax:   []string{"title <words>", "title none"},
		help:     "Choose what follows your name in `who`: `title the Unroped`.",
		flags:    freeText | speech,
		readOnly: onlyShowsOrClears,
		run:      func(c *call) error { return c.setText("title", &c.me.Player.Settings.Title, longestTitle) },
	}, {
		name:     "description",
		syntax:   []string{"description <words>", "description none"},
		help:     "Choose what others see when they look at you.",
		flags:    freeText | speech,
		readOnly: onlyShowsOrClears,
		run: func(c *call) error {
			return c.setText("description", &c.me.Player.Settings.Description, longestDescription)
		},
	}}
}

func runSettings(c *call) error {
	s := &c.me.Player.Settings
	settings := [][2]string{
		{"brief", onOff(s.Brief)}, {"brief combat", onOff(s.BriefCombat)}, {"autoloot", onOff(s.Autoloot)},
		{"wimpy", numberOr(s.Wimpy, "off")}, {"rolls", onOff(s.Rolls)},
		{"colour", position(s.Display.Colour)}, {"width", numberOr(s.Display.Width, "auto")},
		{"pager", position(s.Display.Pager)}, {"screenreader", position(s.Display.ScreenReader)},
		{"prompt", cmp.Or(s.Prompt, "default")}, {"title", cmp.Or(s.Title, "none")},
		{"description", cmp.Or(text.Shorten(s.Description, 50), "none")},
	}
	name, value := addressed(c.rest)
	var lines []string
	for _, setting := range settings {
		if v := c.verbs.byName[setting[0]]; v != nil && name != "" && v == c.verbs.resolve(c.me, name) {
			return c.instead(v.name, strings.Fields(value)...)
		}
		lines = append(lines, row(15, text.Command.Paint(setting[0])+":", setting[1]))
	}
	if name != "" {
		return entity.Refuse("There is no such setting. %s", text.Try("settings"))
	}
	c.me.Tell(strings.Join(lines, "\n") + "\n" + text.Backticks("Each is a verb: `brief on`. See also `channels`, `alias` and `ignore`."))
	return nil
}

func numberOr(n int, zero string) string {
	if n == 0 {
		return zero
	}
	return strconv.Itoa(n)
}

func position(s link.Switch) string { return cmp.Or(string(s), "auto") }

func runBrief(c *call) error {
	settings := &c.me.Player.Settings
	if args := skip(c.args, "combat", "fights"); len(args) < len(c.args) {
		return c.toggle("Brief combat is", &settings.BriefCombat, args)
	}
	return c.toggle("Brief rooms are", &settings.Brief, skip(c.args, "rooms"))
}

// toggle sets what is on or off. With no word it changes it over.
func (c *call) toggle(subject string, setting *bool, args []string) error {
	switch strings.Join(args, " ") {
	case "":
		*setting = !*setting
	case "on", "yes":
		*setting = true
	case "off", "no":
		*setting = false
	default:
		return c.usage()
	}
	c.me.SaveProfile()
	c.me.Tell(subject + " " + onOff(*setting) + ".")
	return nil
}

// flip sets what can also be left to the client. With no word it only shows it.
func (c *call) flip(subject string, setting *link.Switch) error {
	switch word := strings.Join(c.args, " "); word {
	case "":
		return entity.Refuse("%s %s. %s", subject, position(*setting), c.usage())
	case "on", "off":
		*setting = link.Switch(word)
	case "auto":
		*setting = link.Auto
	default:
		return c.usage()
	}
	c.me.SaveProfile()
	c.me.Tell(subject + " " + position(*setting) + ".")
	return nil
}

func runWidth(c *call) error {
	width := &c.me.Player.Settings.Display.Width
	word := strings.Join(c.args, " ")
	switch n, _ := strconv.Atoi(word); {
	case word == "":
	case word == "auto" || word == "0":
		*width = 0
	case n < narrowest || n > widest:
		return entity.Refuse("Give a width from %d to %d, or auto.", narrowest, widest)
	default:
		*width = n
	}
	c.me.SaveProfile()
	c.me.Tellf("Your width is %s.", numberOr(*width, "auto"))
	return nil
}

func runPrompt(c *call) error {
	chosen := &c.me.Player.Settings.Prompt
	switch pattern := c.rest; {
	case pattern == "":
		c.me.Tellf("Your prompt is: %s\n%s", cmp.Or(*chosen, "default"), text.Try("help prompt"))
		return nil
	case utf8.RuneCountInString(pattern) > longestPrompt:
		return entity.Refuse("A prompt can be %d characters at most.", longestPrompt)
	case prompt.UnknownToken(pattern) != "":
		return entity.Refuse("There is no token %s. These are the tokens:\n%s", prompt.UnknownToken(pattern), prompt.Tokens())
	case len(c.args) == 1 && slices.Contains([]string{"default", "all", "reset", "on"}, c.args[0]):
		*chosen = ""
	case len(c.args) == 1 && (c.args[0] == "off" || c.args[0] == "none"):
		*chosen = ">"
	default:
		*chosen = pattern
	}
	c.me.SaveProfile()
	c.me.Tell("Your prompt is set.")
	return nil
}

func onlyShowsOrClears(args []string) bool {
	return len(args) == 0 || len(args) == 1 && args[0] == "none"
}

func (c *call) setText(name string, setting *string, longest int) error {
	switch n := utf8.RuneCountInString(c.rest); {
	case n == 0:
	case onlyShowsOrClears(c.args):
		*setting = ""
	case n > longest:
		return entity.Refuse("That is %d characters, and a %s can be %d at most.", n, name, longest)
	default:
		*setting = c.rest
	}
	c.me.SaveProfile()
	if *setting == "" {
		c.me.Tellf("You have no %s. %s", name, text.Try(name+" <words>"))
	} else {
		c.me.Tellf("Your %s is: %s", name, *setting)
	}
	return nil
}
