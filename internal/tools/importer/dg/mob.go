package dg

import (
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// mobCommand is what a mob types as a player would.
func (r *run) mobCommand(verb, rest string) {
	if words, quoted := strings.CutPrefix(verb, "'"); quoted {
		verb, rest = "say", words+" "+rest
	}
	first, others := cutWord(rest)
	self := r.field(r.self(), "name", "")
	switch verb {
	case "say":
		r.say(rest)
	case "emote", "emot", "emo", "em", "me", ":":
		r.echo(self + " " + rest)
	case "tell", "whisper", "ask":
		line := self + map[string]string{"tell": " tells you", "whisper": " whispers to you", "ask": " asks you"}[verb] + `, "` + others + `"`
		r.ownersCommand("msend", first+" "+line)
	case "shout", "holler", "gossip":
		r.emit(r.message(self+` shouts, "`+rest+`"`, aboutAbsent, func(t text.Template) def.Action { return def.Action{Announce: t} })...)
	case "kill", "mkill", "hit", "murder", "assist", "follow", "fol", "mfollow":
		r.engage(verb, first)
	case "sleep", "wake", "flee":
		r.act(verb)
	case "stand":
		r.act("wake")
	case "sit", "rest":
		r.echo(self + " sits down.")
	case "open", "close", "lock", "unlock":
		r.workDoor(verb, first, others)
	case "give", "drop", "junk", "mjunk", "wear", "wield", "hold":
		r.handle(verb, first, others)
	case "mgoto":
		r.teleport("self", rest)
	default:
		r.gesture(verb, first)
	}
}

func (r *run) act(line string) {
	if r.elsewhere {
		r.fail("its mob acts in another room")
	}
	r.emit(def.Action{Act: text.Template(line)})
}

func (r *run) say(words string) {
	if r.elsewhere {
		r.echo(r.field(r.self(), "name", "") + ` says, "` + words + `"`)
		return
	}
	r.emit(r.message(words, aboutOthers, func(t text.Template) def.Action { return def.Action{Say: t} })...)
}

func (r *run) engage(verb, whom string) {
	switch {
	case strings.Contains(verb, "fol"):
		verb = "follow"
	case verb != "assist":
		verb = "kill"
	}
	if who, _, _ := r.creature(whom); who.kind == owner {
		r.emit(map[string][]def.Action{"follow": {{Act: "unfollow"}}}[verb]...)
		return
	}
	r.emit(r.onNamed(whom, []def.Action{{Act: text.Template(verb)}})...)
}

// gesture is a step or a social. One that this game lacks is told in plain words.
func (r *run) gesture(verb, whom string) {
	const (
		atSomeone = "look gaze stare snarl sneer snort sniff snicker snigger grimace scream hiss purr meow moan mumble drool spit sing strut flirt fume gloat howl burp snore think whine twitch tremble shudder"
		toSomeone = "lick kiss slap ogle squeeze caress tickle pet cuddle welcome tackle pinch embrace"
	)
	if way, walks := def.ParseDirection(verb); walks {
		r.act(way.String())
		return
	}
	if verb == "" {
		return
	}
	if verb == "roll" {
		verb = "eyeroll"
	}
	who, _, _ := r.creature(whom)
	aimed, joint := who.kind == player, " at "
	switch {
	case r.rules.Socials[verb] != nil && aimed:
		r.act(verb)
		return
	case r.rules.Socials[verb] != nil:
		r.act(verb + " alone")
		return
	case slices.Contains(strings.Fields(toSomeone), verb):
		joint = " "
	case !slices.Contains(strings.Fields(atSomeone), verb):
		r.fail("a mob cannot %q here", verb)
	}
	switch {
	case aimed:
		r.emit(def.Action{Echo: text.Template("{target} <" + verb + ">" + joint + "{actor}.")})
	case joint != " " && verb != "look":
		r.emit(def.Action{Echo: text.Template("{target} <" + verb + ">.")})
	}
}

// An NPC here carries nothing. So what a script loads on to its mob is followed to where it ends up, and made there.

func (r *run) takeUp(o *diku.Object) {
	switch {
	case r.laterParts(o):
		r.holding = append(r.holding, o)
	case r.event == def.OnDeath:
		r.emit(def.Action{Place: r.names.Items(o)[0]})
	case r.event == def.OnSpawn && r.depth == 0 && r.script.Number >= 100:
		r.loot = append(r.loot, o)
	default:
		r.fail("its mob keeps what it loads")
	}
}

// laterParts reports whether a later line gives an object away, or drops it.
func (r *run) laterParts(o *diku.Object) bool {
	return slices.ContainsFunc(lines(r.script.Body), func(s statement) bool {
		verb, rest := cutWord(s.text)
		word, _ := cutWord(rest)
		return s.number > r.line && (verb == "give" || verb == "drop") && (picks(word, o) || strings.HasPrefix(word, "%"))
	})
}

func picks(word string, o *diku.Object) bool {
	return word == "all" || diku.Answers(o.Keywords, strings.TrimPrefix(word, "all."))
}

func (r *run) held(word string) *diku.Object {
	return lists.First(lists.Filter(r.holding, func(o *diku.Object) bool { return picks(word, o) }))
}

// letGo reports whether the mob had an object, which it now has not.
func (r *run) letGo(o *diku.Object) bool {
	i := slices.Index(r.holding, o)
	if i >= 0 {
		r.holding, r.parted = slices.Delete(r.holding, i, i+1), append(r.parted, o)
	}
	return i >= 0
}

func (r *run) handle(verb, word, rest string) {
	coins, whom := cutWord(rest)
	if verb == "give" && strings.HasPrefix(coins, "coin") {
		r.giveCoin(word, whom)
		return
	}
	word = r.constant(word, "what its mob handles")
	pass := func(o *diku.Object) []def.Action {
		switch id := r.names.Items(o)[0]; verb {
		case "give":
			return r.onNamed(coins, []def.Action{{Give: id}})
		case "drop":
			return []def.Action{{Echo: text.Template("{target} <drop> " + match.Literal(r.names.Name(o)) + ".")}, {Place: id}}
		default:
			return nil
		}
	}
	picked := func(o *diku.Object) bool { return picks(word, o) }
	switch own := lists.First(lists.Filter(r.owner.Carries, picked)); {
	case verb == "wear" || verb == "wield" || verb == "hold":
		if !slices.ContainsFunc(r.loot, picked) && own == nil && (r.gift == nil || !picked(r.gift)) {
			r.fail("its mob changes what it wears")
		}
	case r.held(word) != nil:
		for o := r.held(word); o != nil && (!r.declined || o != r.gift); o = r.held(word) {
			r.letGo(o)
			r.emit(pass(o)...)
			if !strings.HasPrefix(word, "all") {
				break
			}
		}
	case slices.ContainsFunc(r.parted, picked):
	case r.event == def.OnGive && r.gift == nil && (verb == "give" || verb == "drop") && own == nil: // it was never taken
	case r.event == def.OnGive && r.gift == nil && word == handledName:
		r.emit(def.Action{Purge: &def.Purge{Who: def.PurgeHandled}})
	case own != nil && len(pass(own)) > 0:
		flag := r.flag("parted-with-" + numberOf(own.Vnum, ""))
		r.emit(def.Action{If: match.Condition("not own(%q)", flag), Then: append(pass(own), def.Action{SetOwn: &def.FlagChange{Flag: flag, To: r.compile("1")}})})
		r.parted = append(r.parted, own)
	default:
		r.fail("its mob would %s what it is not known to have", verb)
	}
}

func (r *run) giveCoin(amount, whom string) {
	if who, _, _ := r.creature(whom); who.kind != player {
		r.fail("its mob pays someone other than its player")
	}
	r.pay(amount)
}
