package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/view/prompt"
	"cragwood/internal/model/link"
)

const (
	narrowest, widest  = 20, 500
	longestPrompt      = 100
	longestTitle       = 40
	longestDescription = 1000
)

func settingVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "settings",
		Synonyms: []string{"config", "options", "toggle"},
		Syntax:   []string{"settings", "settings <name> <value>"},
		Help:     "List your settings. They are saved with your character, and each is a verb of its own.",
		Flags:    interp.FreeText,
		Run:      runSettings,
	}, {
		Name:   "brief",
		Syntax: []string{"brief [on|off]", "brief combat [on|off]"},
		Help:   "Leave out a room's description as you walk in; `look` still shows it. Brief combat leaves out misses, and the blows of other people's fights.",
		Run:    runBrief,
	}, {
		Name:   "autoloot",
		Syntax: []string{"autoloot [on|off]"},
		Help:   "Take what you win from a corpse at your feet as soon as it falls. ${Currency} ${currency is|are} always paid at once.",
		Run: func(c *interp.Call) error {
			return toggle(c, "Autoloot is", &c.Me.Player.EditProfile().Settings.Autoloot, c.Args)
		},
	}, {
		Name:   "rolls",
		Syntax: []string{"rolls [on|off]"},
		Help:   "Show the arithmetic of each check that you make or face, and of the damage that follows.",
		Run: func(c *interp.Call) error {
			return toggle(c, "Rolls are", &c.Me.Player.EditProfile().Settings.Rolls, c.Args)
		},
	}, {
		Name:     "colour",
		Synonyms: []string{"color", "ansi"},
		Syntax:   []string{"colour <on|off|auto>"},
		Help:     "Turn colour on or off. Auto goes by what your client says of itself.",
		Run: func(c *interp.Call) error {
			return setSwitch(c, "Colour is", &c.Me.Player.EditProfile().Settings.Display.Colour)
		},
	}, {
		Name:   "pager",
		Syntax: []string{"pager <on|off|auto>"},
		Help:   "Stop long text after each screenful, where Enter goes on and q stops. It needs a client that reports its height. Auto pages for all but screen readers.",
		Run: func(c *interp.Call) error {
			return setSwitch(c, "The pager is", &c.Me.Player.EditProfile().Settings.Display.Pager)
		},
	}, {
		Name:   "screenreader",
		Syntax: []string{"screenreader <on|off|auto>"},
		Help:   "Play by ear: no drawings, columns or colour, the map in words, terse fights and a short prompt. Auto goes by what your client says of itself.",
		Run: func(c *interp.Call) error {
			return setSwitch(c, "Screen-reader mode is", &c.Me.Player.EditProfile().Settings.Display.ScreenReader)
		},
	}, {
		Name:     "width",
		Synonyms: []string{"wrap"},
		Syntax:   []string{"width <columns>", "width auto"},
		Help:     "Choose where lines wrap. Auto follows your window, and does not wrap if your client reports none.",
		Run:      runWidth,
	}, {
		Name:   "prompt",
		Syntax: []string{"prompt <pattern>", "prompt default"},
		Help:   "Write your own prompt, as in `prompt %h/%H ${words.hp} %s ${words.sap} %f>`. Its tokens:\n" + prompt.Tokens(),
		Flags:  interp.FreeText,
		Run:    runPrompt,
	}, {
		Name:     "title",
		Syntax:   []string{"title <words>", "title none"},
		Help:     "Choose what follows your name in `who`: `title ${words.title}`.",
		Flags:    interp.FreeText | interp.Speech,
		ReadOnly: onlyShowsOrClears,
		Run: func(c *interp.Call) error {
			return setText(c, "title", &c.Me.Player.EditProfile().Settings.Title, longestTitle)
		},
	}, {
		Name:     "description",
		Syntax:   []string{"description <words>", "description none"},
		Help:     "Choose what others see when they look at you.",
		Flags:    interp.FreeText | interp.Speech,
		ReadOnly: onlyShowsOrClears,
		Run: func(c *interp.Call) error {
			return setText(c, "description", &c.Me.Player.EditProfile().Settings.Description, longestDescription)
		},
	}}
}

func runSettings(c *interp.Call) error {
	s := c.Me.Player.Settings()
	settings := [][2]string{
		{"brief", text.OnOff(s.Brief)}, {"brief combat", text.OnOff(s.BriefCombat)}, {"autoloot", text.OnOff(s.Autoloot)},
		{"wimpy", numberOr(s.Wimpy, "off")}, {"rolls", text.OnOff(s.Rolls)},
		{"colour", switchName(s.Display.Colour)}, {"width", numberOr(s.Display.Width, "auto")},
		{"pager", switchName(s.Display.Pager)}, {"screenreader", switchName(s.Display.ScreenReader)},
		{"prompt", cmp.Or(s.Prompt, "default")}, {"title", cmp.Or(s.Title, "none")},
		{"description", cmp.Or(text.Shorten(s.Description, 50), "none")},
	}
	name, value := cutName(c.Rest)
	var lines []string
	for _, setting := range settings {
		if v := c.Verbs.ByName[setting[0]]; v != nil && name != "" && v == c.Verbs.Resolve(c.Me, name) {
			return c.Redirect(v.Name, strings.Fields(value)...)
		}
		lines = append(lines, text.Labelled(15, text.Command.Paint(setting[0])+":", setting[1]))
	}
	if name != "" {
		return entity.Refuse("There is no such setting. %s", text.Try("settings"))
	}
	c.Me.Tell(strings.Join(lines, "\n") + "\n" + text.Backticks("Each is a verb: `brief on`. See also `channels`, `alias` and `ignore`."))
	return nil
}

func numberOr(n int, zero string) string {
	if n == 0 {
		return zero
	}
	return strconv.Itoa(n)
}

func switchName(s link.Switch) string { return cmp.Or(string(s), "auto") }

func runBrief(c *interp.Call) error {
	settings := &c.Me.Player.EditProfile().Settings
	if args := interp.SkipWord(c.Args, "combat", "fights"); len(args) < len(c.Args) {
		return toggle(c, "Brief combat is", &settings.BriefCombat, args)
	}
	return toggle(c, "Brief rooms are", &settings.Brief, interp.SkipWord(c.Args, "rooms"))
}

// toggle sets what is on or off. With no word it changes it over.
func toggle(c *interp.Call, label string, setting *bool, args []string) error {
	switch strings.Join(args, " ") {
	case "":
		*setting = !*setting
	case "on", "yes":
		*setting = true
	case "off", "no":
		*setting = false
	default:
		return c.Usage()
	}
	c.Me.Tell(label + " " + text.OnOff(*setting) + ".")
	return nil
}

// setSwitch sets what can also be left to the client. With no word it only shows it.
func setSwitch(c *interp.Call, label string, setting *link.Switch) error {
	switch word := strings.Join(c.Args, " "); word {
	case "":
		return entity.Refuse("%s %s. %s", label, switchName(*setting), c.Usage())
	case "on", "off":
		*setting = link.Switch(word)
	case "auto":
		*setting = link.Auto
	default:
		return c.Usage()
	}
	c.Me.Tell(label + " " + switchName(*setting) + ".")
	return nil
}

func runWidth(c *interp.Call) error {
	width := &c.Me.Player.EditProfile().Settings.Display.Width
	word := strings.Join(c.Args, " ")
	switch n, _ := strconv.Atoi(word); {
	case word == "":
	case word == "auto" || word == "0":
		*width = 0
	case n < narrowest || n > widest:
		return entity.Refuse("Give a width from %d to %d, or auto.", narrowest, widest)
	default:
		*width = n
	}
	c.Me.Tellf("Your width is %s.", numberOr(*width, "auto"))
	return nil
}

func runPrompt(c *interp.Call) error {
	chosen := &c.Me.Player.EditProfile().Settings.Prompt
	switch pattern := c.Rest; {
	case pattern == "":
		c.Me.Tellf("Your prompt is: %s\n%s", cmp.Or(*chosen, "default"), text.Try("help prompt"))
		return nil
	case utf8.RuneCountInString(pattern) > longestPrompt:
		return entity.Refuse("A prompt can be %d characters at most.", longestPrompt)
	case prompt.UnknownToken(pattern) != "":
		return entity.Refuse("There is no token %s. These are the tokens:\n%s", prompt.UnknownToken(pattern), c.Quote(prompt.Tokens()))
	case len(c.Args) == 1 && slices.Contains([]string{"default", "all", "reset", "on"}, c.Args[0]):
		*chosen = ""
	case len(c.Args) == 1 && (c.Args[0] == "off" || c.Args[0] == "none"):
		*chosen = ">"
	default:
		*chosen = pattern
	}
	c.Me.Tell("Your prompt is set.")
	return nil
}

func onlyShowsOrClears(args []string) bool {
	return len(args) == 0 || len(args) == 1 && args[0] == "none"
}

func setText(c *interp.Call, name string, setting *string, longest int) error {
	switch n := utf8.RuneCountInString(c.Rest); {
	case n == 0:
	case onlyShowsOrClears(c.Args):
		*setting = ""
	case n > longest:
		return entity.Refuse("That is %d characters, and a %s can be %d at most.", n, name, longest)
	default:
		*setting = c.Rest
	}
	if *setting == "" {
		c.Me.Tellf("You have no %s. %s", name, text.Try(name+" <words>"))
	} else {
		c.Me.Tellf("Your %s is: %s", name, *setting)
	}
	return nil
}
