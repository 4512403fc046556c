package e2e

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// keepArea and keepRules are in the first release's format, and stay so.
const keepArea = `area: keep
name: The Keep
help:
  over: Over and out.
rooms:
  vault:
    name: A dry vault
    bank: true
    board: true
    haven: true
    exits: {north: yard}
    items: [chest, feather]
    triggers:
      - {on: verb, verb: swear oath, do: [start: oath, start: cull, set: {flag: sworn, to: 7}, set_world: {flag: oaths, to: 3}, advance: oath]}
      - {on: verb, verb: recite oath, if: 'flag("sworn") == 7 and world("oaths") == 3 and done("oath")', do: [tell: The oath holds.]}
      - {on: verb, verb: kneel down, do: [effect: blessing]}
  yard:
    name: A walled yard
    exits: {north: gate, up: {to: ledge, climb: rock, difficulty: 1, height: 1}}
    npcs: [dummy, rat]
    triggers:
      - {on: verb, verb: ring bell, do: [effect: glow, tell: The bell rings., wait: 2m, tell: The echo returns.]}
  gate: {name: A narrow gate}
  ledge: {name: A broad ledge}
npcs:
  dummy: {name: a straw dummy, behaviour: passive, stats: {health: 1000000}}
  rat: {name: a brown rat, behaviour: passive, stats: {health: 1}, respawn: 10h}
items:
  chest: {name: an oak chest, fixed: true, container: 50}
  sack: {name: a canvas sack, container: 20}
  helm: {name: a copper helm, slot: hat, stats: {defense: 1}, bonus: {defense: 1d500}}
  feather: {name: a grey feather}
  pearl: {name: a black pearl}
  ruby: {name: a rough ruby}
  ingot: {name: a tin ingot}
  lamp: {name: a brass lamp}
  vase: {name: a cracked vase}
quests:
  oath: {name: The oath, steps: [goal: Swear it.]}
  cull: {name: The cull, steps: [{goal: Kill three rats., kill: rat, count: 3}]}
`

const keepRules = `loot: {litter: 10h}
climbing: {recovery: 2m}
effects:
  blessing: {name: blessed, duration: 10h}
  glow: {name: aglow, duration: 2m, end: The glow fades.}
`

func (r release) keepFolder(t *testing.T) string {
	t.Helper()
	dir := r.initFolder(t)
	writeFile(t, filepath.Join(dir, "areas", "keep.yaml"), keepArea)
	writeFile(t, filepath.Join(dir, "rules", "zz-keep.yaml"), keepRules)
	return dir
}

// answer returns all that is said in reply to a line that takes no time.
func (p *player) answer(line string) string {
	p.t.Helper()
	p.send(line, "help over")
	return p.expect(`(?s).*?Over and out\.`)[0]
}

// sees checks that an answer matches each pattern, or does not if the pattern starts with "!".
func (p *player) sees(line string, patterns ...string) {
	p.t.Helper()
	answer := p.answer(line)
	for _, pattern := range patterns {
		positive, negated := strings.CutPrefix(pattern, "!")
		if regexp.MustCompile(`(?i)`+strings.ReplaceAll(positive, " ", `\s+`)).MatchString(answer) == negated {
			p.t.Errorf("%s typed %q, and the answer does not fit %q:\n%s", p.name, line, pattern, answer)
		}
	}
}
