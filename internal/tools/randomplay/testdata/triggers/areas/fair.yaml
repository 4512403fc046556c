# The trigger language, tangled on purpose: actions that move, kill and purge, in the middle of other things.
area: fair
triggers:
  - {on: verb, verb: chalk $words, do: [set_room: {flag: chalk, text: "{name}"}, set: {flag: said, text: "{$words}"}, wait: 1s, tell: It is noted.]}
  - {on: death, do: [set_world: {flag: dead, add: 1}, {for: group, do: [heal: 5]}]}
routines:
  shuffle:
    args: [depth]
    do:
      - one_of: [[move: green], [move: tent], [move: maze], [wait: 0.5s], [damage: 15], [force: get all]]
      - {if: $depth > 0, then: [{call: shuffle, with: {depth: $depth - 1}}]}
rooms:
  green:
    name: The green
    description: 'Last here: {room("chalk")}. Dead: {world("dead")}.'
    ground: grass
    exits:
      east: {to: tent, door: {name: flap}}
      up: {to: pole, climb: tree, difficulty: 30, height: 6}
      down: {to: maze, secret: true, door: {name: hatch}}
    npcs: [barker, {npc: imp, count: 2}]
    items: [urn, {item: token, count: 2, respawn: 5s}, {item: candle, respawn: 5s}, {item: snuff, respawn: 5s}]
    triggers:
      - {on: verb, verb: spin $number, do: [{call: shuffle, with: {depth: "min($number, 4)"}}]}
      - {on: verb, verb: crank, do: [one_of: [[open: down], [close: down], [reveal: down], [lock: east], [open: east]]]}
      - {on: verb, verb: shove $direction, do: [{for: anyone, do: [force: "{$direction}"]}]}
      - {on: verb, verb: search, do: [spawn: imp, proceed: true]}
      - {on: leave, direction: up, do: [{if: chance(20), then: [{as: barker, do: [refuse: "{target} <bar> the pole."]}]}, wait: 1s, tell: It sways.]}
      - {on: timer, every: 4s, do: [{if: health < max_health, then: [heal: 2]}, wait: 1s, one_of: [[echo: A drum rolls.], [place: candle]]]}
  pole:
    name: Up the pole
    cling: true
    triggers: [{on: enter, do: [give: cracker, {repeat: 3, do: [wait: 1s, {if: $n == 3, then: [force: let go]}]}]}]
  tent:
    name: The tent
    exits: {south: maze}
    npcs: [giant]
    items: [{item: orb, respawn: 5s}, {item: wand, respawn: 10s}, {item: snare, respawn: 5s}, {item: cracker, respawn: 5s}]
    triggers:
      - {on: cast, do: [{if: chance(30), then: [refuse: "The canvas smothers {$ability}."], else: [{for: npcs, do: [damage: 10]}]}]}
      - {on: say, words: [begone], do: [{for: npcs, do: [one_of: [[purge: actor], [move: green], [force: south]]]}, purge: {item: candle}]}
      - {on: drop, if: chance(30), do: [one_of: [[move: maze], [purge: handled], [move_to: any_room], [purge: floor]]]}
      - {on: enter, by: npcs, do: [one_of: [[force: west], [move_to: any_room], [nearby: Canvas flaps.], [purge: actor]]]}
      - {on: pulse, every: 20s, do: [{in_room: any_room, do: [spawn: imp]}, {for: area, do: [train: {skill: rock, practice: 1s}]}]}
  maze:
    name: The maze
    exits: {west: {to: maze, one_way: true}}
    items: [{item: orb, respawn: 5s}, {item: token, respawn: 5s}]
    triggers:
      - {on: leave, direction: west, do: [one_of: [[damage: 999], [charge: 7], [stop: true]]]}
      - {on: leave, by: npcs, if: not leader and chance(50), do: [refuse: The hedge closes.]}
      - {on: leave, direction: north, do: [one_of: [[force: west], [force: north], [move: green], [tell: The hedge parts.]]]}
      - {on: enter, direction: north, do: [{in: tent, do: [echo: Steps echo., purge: {npc: imp}]}]}
      - {on: verb, verb: bang, do: [announce: A gong sounds., {for: players, do: [wait: 1s, ability: quake]}]}
npcs:
  barker:
    name: a barker
    behaviour: peaceful
    patrol: [green, maze]
    topics: [{about: work, say: Bring a token., do: [start: errand]}]
    triggers:
      - {on: pay, if: $coins > 2, do: [let: {prize: random($coins)}, wait: 1s, pay: $prize], else: [say: More.]}
      - {on: give, item: token, do: [advance: errand, set_own: {flag: tokens, add: 1}, say: 'That is {own("tokens")}.']}
      - {on: say, words: [come, hello], do: [one_of: [[act: follow], [act: unfollow], [go: tent], [act: home], [act: open east], [act: wave], [adopt: imp]]]}
      - {on: arrive, do: [{for: {npc: imp}, do: [effect: float]}, wait: 2s, act: close east]}
  imp:
    name: an imp
    stats: {health: 12}
    coin: 5
    loot: [token]
    respawn: 5s
    triggers:
      - {on: spawn, do: [wait: 20s, purge: self]}
      - {on: hurt, do: [one_of: [[act: flee], [purge: self], [{charge: "min(coin, 2)", quiet: true}], [{as: giant, do: [act: assist]}]]]}
      - {on: death, do: [say: Oh., {call: shuffle, with: {depth: 1}}]}
  giant:
    name: a giant
    damage: 2d6
    stats: {health: 80}
    respawn: 10s
    triggers:
      - {on: enter, if: 'has("orb") or slot("hat")', do: [wait: 1s, act: kill]}
      - {on: fight, do: [one_of: [[ability: quake], [move: maze], [act: stop], [take: orb], [cure: poison], [act: sleep]]]}
      - {on: hurt, below: 50, do: [spawn: imp, {for: self, do: [heal: 10]}]}
items:
  token: {name: a token, triggers: [{on: put, if: chance(20), do: [refuse: It clings.]}]}
  orb:
    name: an orb
    triggers:
      - {on: get, do: [one_of: [[move: green], [damage: 999], [purge: self], [force: drop all], [set_own: held]]]}
      - {on: drop, do: [{if: own("held") and chance(50), then: [move: tent, purge: self]}, {if: chance(20), then: [refuse: It sticks.]}]}
      - {on: give, do: [damage: 20]}
  candle:
    name: a candle
    lasts: 4s
    triggers:
      - {on: spawn, do: [echo: A wick flares.]}
      - {on: timer, every: 2s, if: carried, do: [damage: 1]}
      - {on: expire, do: [effect: burning, wait: 1s, purge: self]}
  crown:
    name: a crown
    slot: hat
    quest: true
    triggers:
      - {on: wear, do: [one_of: [[move: tent], [force: remove crown], [take: crown], [effect: invisibility]]]}
      - {on: remove, do: [{if: worn and chance(50), then: [refuse: It grips.], else: [one_of: [[purge: self], [damage: 999], [move: maze]]]}]}
  wand:
    name: a wand
    triggers:
      - {on: use, do: [{for: others, do: [damage: 10, wait: 1s, move: maze, take: token]}]}
      - {on: verb, verb: zap, do: [ability: firebolt, {for: foe, do: [damage: 20]}]}
  urn:
    name: an urn
    fixed: true
    container: 20
    triggers:
      - {on: put, do: [{if: contents > 2 or inside("orb"), then: [one_of: [[purge: contents], [purge: self], [move: maze]]]}]}
  snuff: {name: some snuff, use: {do: [force: sneeze, {call: shuffle, with: {depth: 2}}]}}
  cracker: {name: a cracker, bomb: {damage: 2d6, do: [others: "{actor} [jump].", wait: 1s, damage: 5, move: green]}}
  snare: {name: a snare, trap: {do: [lag: 1s, wait: 1s, damage: 10, move: pole]}}
quests:
  errand:
    name: An errand
    steps:
      - {goal: Kill an imp., kill: imp, do: [give: token, move: green]}
      - {goal: Give the barker a token.}
