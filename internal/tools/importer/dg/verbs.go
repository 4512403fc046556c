package dg

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

var comparedCommand = regexp.MustCompile(`(?i)%cmd(?:\.mudcommand)?%\s*[=/!]=\s*(\w+)|(\w+)\s*[=/!]=\s*%cmd(?:\.mudcommand)?%|^\s*case\s+(\w+)`)

// commands gives a trigger for each verb that the script takes. The interpreter runs it for any that begins with its argument.
func (j job) commands() error {
	prefix := strings.ToLower(diku.OneLine(j.script.Argument))
	if prefix == "" || strings.Contains(prefix, " ") {
		return nil // no word begins so
	}
	if prefix[0] == '*' {
		prefix = ""
		r := j.start(def.OnVerb)
		r.vars["cmd"] = "any other command"
		r.block(j.body)
		if r.err != nil || !passes(r.tidy(r.actions)) {
			return cmp.Or(r.err, errors.New("it takes over every command"))
		}
	}
	var verbs []string
	for line := range strings.SplitSeq(j.script.Body, "\n") {
		for _, m := range comparedCommand.FindAllStringSubmatch(line, -1) {
			if verb := strings.ToLower(m[1] + m[2] + m[3]); strings.HasPrefix(verb, prefix) && (m[3] == "" || strings.Contains(strings.ToLower(j.script.Body), "switch %cmd")) {
				verbs = append(verbs, verb)
			}
		}
	}
	if len(verbs) == 0 && prefix != "" {
		verbs = j.verbsBeginning(prefix)
	}
	for _, verb := range distinct(verbs) {
		if err := j.verb(verb); err != nil {
			return err
		}
	}
	return nil
}

// verbsBeginning guesses what a player would type: the prefix itself, and the words of the script or the common verbs that it begins.
func (j job) verbsBeginning(prefix string) []string {
	const common = "look get drop open close enter jump climb push pull press touch search read kneel crawl dive swim turn move sit sleep stand rest wake drink eat use examine listen"
	for verb := range strings.FieldsSeq(common) {
		if strings.HasPrefix(verb, prefix) {
			return []string{verb}
		}
	}
	for _, word := range diku.Keywords(j.script.Name + " " + j.script.Body) {
		if len(prefix) < 4 && len(word) > len(prefix) && strings.HasPrefix(word, prefix) && isWord(word) {
			return []string{prefix, word}
		}
	}
	return []string{prefix}
}

// passes reports whether some actions do nothing but leave a command to the game.
func passes(actions []def.Action) bool {
	return len(actions) > 0 && !slices.ContainsFunc(actions, func(a def.Action) bool {
		return !a.Proceed && (!passes(a.Then) || !passes(a.Else))
	})
}

func (j job) verb(verb string) error {
	r := j.start(def.OnVerb)
	r.vars["cmd"] = verb
	guard := "1"
	if o := j.owner.Object; o != nil {
		const worn, carried, lying = 1, 2, 4
		where := j.script.Number & (worn | carried | lying)
		switch {
		case where == 0:
			guard = "0"
		case !o.Wear.Has(diku.Takeable):
			guard = digit(where&lying != 0)
		case match.Slot(o) == "" && where&worn != 0:
			where |= carried
			fallthrough
		default:
			tests := map[int]string{worn: "worn", carried: "carried and not worn", worn | carried: "carried", lying: "not carried", worn | lying: "(worn or not carried)", carried | lying: "not worn"}
			if tests[where] != "" {
				guard = r.test(andLevel, "%s", tests[where])
			}
		}
	}
	before := len(j.result.Triggers)
	if err := j.finish(r, def.Trigger{On: def.OnVerb, Verb: []string{verb + " $words"}}, guard); err != nil || len(j.result.Triggers) == before {
		return err
	}
	if !isWord(verb) || slices.Contains(strings.Fields("recall quit say tell reply emote shout whisper gossip"), verb) {
		return fmt.Errorf("no trigger can take over %q", verb)
	}
	// Verbs that the script treats alike share a trigger.
	if all := j.result.Triggers; before > 0 && same(all[before-1], all[before]) {
		all[before-1].Verb = append(all[before-1].Verb, all[before].Verb...)
		j.result.Triggers = all[:before]
	}
	return nil
}
