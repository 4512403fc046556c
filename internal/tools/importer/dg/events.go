package dg

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

const (
	// pulse is how often the interpreter tries a script that runs at random.
	pulse = 13 * def.Second
	// maxDepth keeps a trigger within the nesting that an area file can have.
	maxDepth = 24
)

// job is the translation of one script for one owner.
type job struct {
	*Translator
	script *diku.Script
	body   []statement
	owner  Owner
	result *Translation
}

// event translates the script for one of its events, named by the owner's letter and the event's.
func (j job) event(code string) error {
	on := func(event def.TriggerEvent) def.Trigger { return def.Trigger{On: event} }
	switch code {
	case "mb", "ob", "wb":
		return j.byChance(def.Trigger{On: def.OnTimer, Every: pulse})
	case "mc", "oc", "wc":
		return j.commands()
	case "md", "wd":
		return j.finish(j.start(def.OnSay), def.Trigger{On: def.OnSay, Words: j.speech()})
	case "me":
		if !strings.Contains(j.script.Argument, "entered the game") {
			return errors.New("it waits for the wording of a message")
		}
		return j.finish(j.start(def.OnLogin), on(def.OnLogin))
	case "mf":
		return j.byChance(on(def.OnDeath))
	case "mg", "mh", "wg":
		return j.byChance(on(def.OnEnter))
	case "mi":
		return j.byChance(on(def.OnArrive))
	case "mj":
		return j.handling(def.OnGive)
	case "wh":
		return j.handling(def.OnDrop)
	case "mk":
		return j.byChance(on(def.OnFight))
	case "ml":
		r := j.start(def.OnFight)
		return j.finish(r, on(def.OnFight), r.test(compareLevel, "100 * self.health <= %d * self.max_health", j.script.Number))
	case "mm":
		r := j.start(def.OnPay)
		if j.script.Number <= 1 {
			return j.finish(r, on(def.OnPay))
		}
		return j.finish(r, on(def.OnPay), r.compare(">=", r.vars["amount"], strconv.Itoa(j.script.Number)))
	case "mn", "on":
		return j.byChance(on(def.OnSpawn))
	case "mq", "wq", "oq":
		return j.byChance(on(def.OnLeave))
	case "of":
		if j.owner.Object.Timer <= 0 {
			return errors.New("it waits for a timer that only another script starts")
		}
		return j.finish(j.start(def.OnExpire), on(def.OnExpire))
	case "og", "oh", "oi":
		return j.byChance(on(map[string]def.TriggerEvent{"og": def.OnGet, "oh": def.OnDrop, "oi": def.OnGive}[code]))
	case "oj", "ol", "os":
		event := map[string]def.TriggerEvent{"oj": def.OnWear, "ol": def.OnRemove, "os": def.OnUse}[code]
		return j.finish(j.start(event), on(event))
	case "wf":
		return j.byChance(def.Trigger{On: def.OnPulse, Every: def.Ticks(match.Clamp(j.owner.zone().Lifespan, 1, 24*60)) * def.Minute})
	case "ws":
		return j.byChance(on(def.OnLogin))
	case "mo", "mp", "op", "wp", "mr", "wr", "mt", "ot", "wt", "mu":
		return fmt.Errorf("it waits for %s", map[byte]string{'o': "someone whom it remembers", 'p': "a spell", 'r': "the use of a door", 't': "an hour of the day", 'u': "damage"}[code[1]])
	default:
		return nil // the interpreter has no such event either
	}
}

// start begins a run with the variables that an event sets.
func (j job) start(event def.TriggerEvent) *run {
	r := &run{Translator: j.Translator, script: j.script, owner: j.owner, event: event, last: true, state: state{vars: map[string]string{}, known: map[string]string{}}}
	if !slices.Contains([]def.TriggerEvent{def.OnTimer, def.OnPulse, def.OnSpawn, def.OnArrive, def.OnExpire}, event) {
		r.turn = firstTurn
		r.vars["actor"] = r.add(term{kind: player, turn: firstTurn})
	}
	switch event {
	case def.OnEnter:
		r.vars["direction"] = r.add(term{source: "$direction", level: atomLevel, unit: sideUnit})
	case def.OnLeave:
		r.vars["direction"] = r.measure(textUnit, "$direction")
	case def.OnSay:
		r.vars["speech"] = r.measure(textUnit, "$words")
	case def.OnVerb:
		r.vars["arg"] = r.measure(textUnit, "$words")
	case def.OnPay:
		r.vars["amount"] = r.measure(coinUnit, "$coins")
	case def.OnGive:
		r.vars["victim"] = r.unusable("it asks who is given something")
	case def.OnUse:
		r.vars["command"] = cmp.Or(map[diku.Kind]string{diku.Food: "eat", diku.Potion: "quaff"}[j.owner.Object.Kind], "drink")
	default:
	}
	return r
}

func (j job) byChance(t def.Trigger) error {
	r := j.start(t.On)
	guards := []string{r.chance()}
	if j.owner.Mob != nil && (t.On == def.OnEnter || t.On == def.OnLeave) {
		guards = append(guards, r.not(r.fact("self.fighting")))
	}
	if j.owner.Object != nil && t.On == def.OnLeave {
		guards = append(guards, r.not(r.fact("carried")))
	}
	return j.finish(r, t, guards...)
}

func (r *run) chance() string {
	if n := r.script.Number; n > 0 && n < 100 {
		return r.fact("chance(%d)", n)
	}
	return digit(r.script.Number > 0)
}

var (
	phrase         = regexp.MustCompile(`"[^"]*"?|[^\s"]+`)
	directionIsOne = regexp.MustCompile(`^\$direction == "(\w+)"(?: and (.*))?$`)
)

// speech lists what the script listens for: one phrase if its number is 0, and otherwise any of several.
func (j job) speech() []string {
	argument := strings.ToLower(diku.OneLine(j.script.Argument))
	phrases := []string{argument}
	if strings.HasPrefix(argument, "*") {
		return nil
	}
	if j.script.Number != 0 {
		phrases = phrase.FindAllString(argument, -1)
	}
	return lists.Filter(distinct(lists.Map(phrases, func(p string) string { return strings.Trim(p, `" `) })), func(p string) bool { return p != "" })
}

// handling gives a trigger for each kind of item that the script asks for, and one for all others.
func (j job) handling(event def.TriggerEvent) error {
	begin := func(o *diku.Object) *run {
		r := j.start(event)
		r.vars["object"], r.gift = r.add(term{kind: item, where: handled, object: o}), o
		if o != nil && event == def.OnGive {
			r.holding = []*diku.Object{o}
		}
		return r
	}
	others := begin(nil)
	others.block(j.body)
	if others.err != nil {
		return others.err
	}
	for _, o := range others.asked {
		for _, id := range j.names.Items(o) {
			r := begin(o)
			if err := j.finish(r, def.Trigger{On: event, Item: id}, r.chance()); err != nil {
				return err
			}
		}
	}
	r, unasked := begin(nil), "1"
	if len(others.asked) > 0 {
		unasked = r.not(r.among("$item", distinct(lists.Map(others.asked, j.names.Name))))
	}
	return j.finish(r, def.Trigger{On: event}, r.chance(), unasked)
}

// finish translates the body, and adds the trigger if it does anything. Guards are the truths that the event itself asks for.
func (j job) finish(r *run, t def.Trigger, guards ...string) error {
	if slices.Contains(guards, "0") {
		return nil
	}
	r.block(j.body)
	if r.err != nil {
		return r.err
	}
	if r.detaches {
		guards = append(guards, r.not(r.fact("own(%q)", r.detachedFlag())))
	}
	if m := j.owner.Mob; m != nil && m.Posture == diku.Asleep && (t.On == def.OnSay || t.On == def.OnLeave) {
		guards = append(guards, r.not(r.fact("self.asleep")))
	}
	t.Do = r.tidy(r.actions)
	r.hoist(&t, guards)
	for a := range def.AllActions(slices.Concat(t.Do, t.Else)) {
		t.OneAtATime = t.OneAtATime || a.Wait > 0 && t.On != def.OnSpawn
		t.Pursues = t.Pursues || t.OneAtATime && (a.Tell != "" || a.Move != "" || a.Force != "" || a.Effect != "" || !a.Damage.IsZero() || !a.Heal.IsZero())
	}
	if depth(slices.Concat(t.Do, t.Else)) > maxDepth {
		r.fail("its blocks are nested too deeply")
	}
	j.result.Loot, j.result.Assumed = append(j.result.Loot, r.loot...), append(j.result.Assumed, r.assumed...)
	// An NPC keeps a gift only if a trigger names it.
	if len(t.Do) == 0 && (t.On == def.OnPay || t.On == def.OnGive && t.Item != "") {
		t.Do = []def.Action{{Stop: true}}
	}
	if len(t.Do) > 0 && (!passes(t.Do) || len(t.Else) > 0) {
		j.result.Triggers = append(j.result.Triggers, t)
	}
	return r.err
}

// hoist makes the trigger's own condition of the guards, and of an if that is all there is to do.
func (r *run) hoist(t *def.Trigger, guards []string) {
	truth := "1"
	for _, guard := range guards {
		truth = r.logic("&&", truth, guard)
	}
	// Whether an NPC keeps what it is handed depends on the condition.
	if len(t.Do) == 1 && !t.Do[0].If.IsZero() && t.On != def.OnPay && t.On != def.OnGive {
		only := t.Do[0]
		test := r.asTruth(only.If)
		switch {
		case passes(only.Then) && len(only.Else) == 0:
			test, only.Then = r.not(test), []def.Action{{Stop: true}}
		case passes(only.Then):
			test, only.Then, only.Else = r.not(test), only.Else, nil
		case passes(only.Else):
			only.Else = nil
		}
		if m := directionIsOne.FindStringSubmatch(only.If.String()); m != nil && len(only.Else) == 0 && !def.Way(m[1]).Named() && r.levelOf(test) >= andLevel {
			t.Way, test = def.Way(m[1]), "1"
			if m[2] != "" {
				test = r.test(andLevel, "%s", m[2])
			}
		}
		if truth == "1" || len(only.Else) == 0 {
			truth, t.Do, t.Else = r.logic("&&", truth, test), only.Then, only.Else
		}
	}
	if truth != "1" {
		t.If = r.condition(truth)
	}
}
