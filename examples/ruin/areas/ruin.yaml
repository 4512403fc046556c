# A storm-beaten ruin, to show what triggers can do. Its puzzles behave as those of Evennia's tutorial world do.
# Copy this file into a game's areas/, or try it where it is: mud test examples/ruin
area: ruin
name: Gullhold
about: Southeast of Haven. A rope bridge, a ghost and a cell with no door.

routines:
  weather:
    do:
      - one_of:
          - [echo: Sleet rattles across the stones and is gone.]
          - [echo: "The wind drops, and you can hear the sea working at the rock."]
          - [echo: Thunder walks along the horizon.]
          - [echo: "A gull goes by sideways, complaining."]
          - [echo: "The clouds tear, show one star, and close."]

  # The three spans nearest the headland are rotten.
  tread:
    do:
      - if: flag("span") <= 3 and not staff and chance(5)
        then:
          - tell: A slat snaps. You swing in on the handline, and the cliff knocks the breath out of you.
          - others: "A slat snaps, and {actor} [drop] out of sight."
          - move: shelf
          - stop: true

  step:
    args: [by]
    do:
      - set: {flag: span, add: $by}
      - others: '{actor} [edge] {$by > 0 ? "east" : "west"} along the bridge.'
      - call: tread
      - refuse: 'You edge on to span {flag("span")} of 5.'

  # A root stands at -1, 0 or 1. Two that run the same way cannot share a side, so the other is pushed to the middle.
  # The outcome is left in two flags, since a routine gives nothing back.
  slide:
    args: [root, other, by]
    do:
      - let: {to: "max(-1, min(1, $root + $by))"}
      - set_room: {flag: slid, to: $to}
      - set_room: {flag: pushed, to: "$to and $to == $other ? 0 : $other"}
      - {if: room("pushed") != $other, then: [tell: It shoulders its neighbour into the middle.]}

  regrow:
    do:
      - close: north
      - echo: The slab swings shut, and the roots creep back over it.
      - set_room: {flag: openings, add: 1}
      - set_room: {flag: red, to: random(3) - 2}
      - set_room: {flag: blue, to: 0}
      - set_room: {flag: yellow, to: 0}
      - set_room: {flag: green, to: random(3) - 2}
      - set_room: {flag: bare, to: 0}

rooms:
  headland:
    name: The headland
    description: Turf ends in air. A rope bridge sags east to a stack of rock with a ruin on it, and a hut crouches to the north.
    ground: stone
    exits: {northwest: haven:square, north: hut, east: bridge}
    triggers: [{on: timer, every: 1m, if: chance(20), do: [call: weather]}]

  hut:
    name: The ferryman's hut
    description: Nets rot on their pegs. Those who did not come back left their arms in a rack, and you may `get weapon`.
    ground: wood
    items: rack

  # One room, five steps long. Each player has a place on it.
  bridge:
    name: The rope bridge
    description: >
      Slats and tarred rope, with the surf a long way under them. You are on span {flag("span")} of 5,
      {flag("span") < 3 ? "nearer the headland" : flag("span") > 3 ? "nearer the ruin" : "at the bottom of the sag"}.
    exits: {east: gate}
    triggers:
      - {on: enter, direction: west, do: [set: {flag: span, to: 1}, call: tread]}
      - {on: enter, direction: east, do: [set: {flag: span, to: 5}]}
      - {on: leave, direction: east, if: flag("span") < 5, do: [{call: step, with: {by: 1}}]}
      - {on: leave, direction: west, if: flag("span") > 1, do: [{call: step, with: {by: -1}}]}
      - {on: verb, verb: look, do: [call: tread, proceed: true]}
      - {on: verb, verb: help, do: [tell: "Keep going `east` for the ruin, or `west` for firm ground. Do not stand about."]}
      - {on: timer, every: 1m, if: chance(80), do: [call: weather]}

  shelf:
    name: A shelf in the cliff
    description: Wet rock, two paces of it. A crack leads in and down to the south.
    ground: stone
    exits: {south: {to: cell, one_way: true}}

  gate:
    extends: headland
    name: The fallen gate
    description: One post stands. The yard is to the east, and the bridge to the west.
    exits: {east: yard}

  yard:
    extends: headland
    name: The yard
    description: Nettles grow through the ribs of a cart. A chapel lies north, and steps go down to a tomb.
    exits: {north: chapel, down: tomb}

  chapel:
    name: The roofless chapel
    description: Frost lies on the altar, whatever the season.
    ground: stone
    npcs: ghost

  tomb:
    name: The warden's tomb
    description: The warden was buried with the only arms that she feared. You may `get weapon`.
    ground: stone
    items: bier

  cell:
    name: A cell with no door
    description: Three sides are rock. The north `wall` is built, and matted with roots.
    ground: stone
    dark: true
    exits: {north: {to: stair, secret: true, one_way: true}}
    details:
      wall roots: >
        The red root hangs {room("red") < 0 ? "to the left" : room("red") ? "to the right" : "in the middle"},
        and the blue {room("blue") < 0 ? "to the left" : room("blue") ? "to the right" : "in the middle"}.
        The yellow root runs {room("yellow") < 0 ? "high" : room("yellow") ? "low" : "across the middle"},
        and the green {room("green") < 0 ? "high" : room("green") ? "low" : "across the middle"}.
        {room("bare") ? "Between them is a stud that you could press." : "You could shift one: shift red left."}
    triggers:
      - {on: enter, if: dark, do: [tell: "You could `feel` about."]}
      - on: verb
        verb: [feel, grope]
        if: dark
        do: [{if: chance(50), then: [tell: Your hand finds wax and a flint., give: stub], else: [tell: Wet rock. Try again.]}]
        else: [tell: You can see well enough.]
      - on: verb
        verb: [shift $colour $way, shift $colour root $way, pull $colour $way, pull $colour root $way, push $colour $way, push $colour root $way]
        if: not dark and $colour in ["red", "blue", "yellow", "green"]
        else: [{if: dark, then: [tell: You cannot tell one root from another.], else: [tell: "There is no {$colour} root."]}]
        do:
          - let: {hangs: '$colour in ["red", "blue"]', by: '$way in ["left", "up"] ? -1 : 1'}
          - if: $hangs and $way not in ["left", "right"]
            then: [refuse: That one hangs. It goes left or right.]
          - if: not $hangs and $way not in ["up", "down"]
            then: [refuse: That one runs across. It goes up or down.]
          - echo: "{actor} [drag] the {$colour} root {$way}."
          - if: $colour == "red"
            then:
              - {call: slide, with: {root: room("red"), other: room("blue"), by: $by}}
              - set_room: {flag: red, to: room("slid")}
              - set_room: {flag: blue, to: room("pushed")}
          - if: $colour == "blue"
            then:
              - {call: slide, with: {root: room("blue"), other: room("red"), by: $by}}
              - set_room: {flag: blue, to: room("slid")}
              - set_room: {flag: red, to: room("pushed")}
          - if: $colour == "yellow"
            then:
              - {call: slide, with: {root: room("yellow"), other: room("green"), by: $by}}
              - set_room: {flag: yellow, to: room("slid")}
              - set_room: {flag: green, to: room("pushed")}
          - if: $colour == "green"
            then:
              - {call: slide, with: {root: room("green"), other: room("yellow"), by: $by}}
              - set_room: {flag: green, to: room("slid")}
              - set_room: {flag: yellow, to: room("pushed")}
          - set_room: {flag: bare, to: room("red") and room("blue") and room("yellow") and room("green")}
          - {if: room("bare"), then: [echo: "The middle of the wall is bare, and there is a stud in it."]}
      - on: verb
        verb: [press, push stud]
        if: room("bare") and not dark and not exit("north")
        else: [tell: There is nothing to press.]
        do:
          - echo: "{actor} [press] the stud, and a slab swings open to the north."
          - open: north
          - let: {opening: room("openings")}
          - wait: 45s
          - {if: room("openings") == $opening, then: [call: regrow]}

  stair:
    name: A stair in the rock
    description: It climbs to the turf.
    ground: stone
    exits: {up: {to: headland, one_way: true}}
    triggers: [{on: enter, if: 'exit("north", "cell")', do: [{in: cell, do: [call: regrow]}]}]

npcs:
  ghost:
    name: the drowned warden
    keywords: [warden, ghost]
    description: Seawater runs from her sleeves, and never reaches the ground.
    pronoun: she
    behaviour: aggressive
    patrol: [yard, gate, chapel]
    damage: 2d6
    skills: {unarmed: 60, tactics: 40}
    attacks: [chill]
    stats: {health: 120}
    respawn: 100s
    triggers:
      - on: hurt
        if: holding contains "silver"
        do: [echo: "{target} <howl> where the silver went in."]
        else:
          - tell: Your blow goes through her as through spray.
          - {for: self, do: [heal: $damage]}
      # She does not kill. She keeps.
      - on: fight
        if: health <= max_health / 3
        do:
          - tell: The cold reaches your heart, and you are dragged somewhere by the heels.
          - others: "{target} <drag> {actor} down through the ground."
          - move: cell
      - {on: arrive, if: not self.fighting and not players, do: [{for: self, do: [heal: max_health]}]}
      - {on: timer, every: 30s, if: chance(30), do: [echo: "{target} <count> keys that are not there."]}
      - {on: death, do: [echo: "{target} <fall> as a shower of brine."]}

items:
  rack:
    name: a rack of old arms
    fixed: true
    triggers:
      - on: verb
        verb: get weapon
        if: not flag("armed")
        do: [set: armed, one_of: [[give: knife], [give: gaff], [give: hanger], [give: cudgel]]]
        else: [tell: One each. The rest are for those who come after.]
  bier:
    name: a bier heaped with silver
    fixed: true
    triggers:
      - on: verb
        verb: get weapon
        if: not flag("silvered")
        do: [set: silvered, one_of: [[give: silver-sword], [give: silver-maul]]]
        else: [tell: The rest will not come loose.]
  stub: {name: a lit candle stub, light: true, burns: 3m}

  # Quest items can be wielded outside a haven.
  knife: {name: a salt-eaten knife, slot: weapon, skill: dagger, damage: 1d6, weight: 0.3, quest: true}
  gaff: {extends: knife, name: a salt-eaten gaff, damage: 1d8}
  hanger: {extends: knife, name: a salt-eaten hanger, skill: sword, damage: 2d4, weight: 1}
  cudgel: {extends: hanger, name: a salt-eaten cudgel, skill: mace}
  silver-sword: {extends: hanger, name: a silver sword, damage: 3d6}
  silver-maul: {extends: silver-sword, name: a silver maul, skill: mace}
