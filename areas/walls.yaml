area: walls
name: The east wall
about: North of Haven's east gate. It is quiet until the oak is in full flow, and then it is raided (skills 30 to 100).
optional: true
weather: true

goal:
  name: the oak
  about: >
    It is fed on wild sap, which you can `gather` high in the forest's trees. Bring that to
    Haven square, and type `oak give`. `oak roll` lists the givers. See `help raids` for what comes of it.
  item: materials:sap
  unit: gill
  room: haven:square
  where: Sap is poured on the oak's roots, in Haven square.
  thanks: It sinks in between the cobbles, and something a long way down says thank you.
  stages:
    - name: wilting
      text: Half of its leaves are brown, and the pails are low.
    - name: in bud
      needs: 30
      text: Sap has reached the trough in the guardroom, north of Haven's east gate. A `drink` there brings your own back faster.
    - name: in leaf
      needs: 100
      text: The trough has thickened, and a drink leaves your hands sticky enough to help on any climb.
    - name: in flower
      needs: 200
      text: There is pollen in the trough, and a drink adds to your health.
    - name: in full flow
      needs: 300
      text: It can be smelt for thirty miles, and the dry parishes are getting out their jugs.
  raid:
    level: 50
    defence: the cask door
    fall: 36
    warning: The dry parishes are marching on Haven for its sap! To the wall, `north` from the east gate. See `help raids`.
    withdrawn: The dry parishes have fallen out over who is to carry what, and gone home for now.
    waves:
      - news: Jugmen break from the furze, and make for the ivy at both ends of the wall.
        raiders:
          - &north-jugman {npc: jugman, from: north-down, to: bastion, harm: 1.5, coin: 30}
          - &south-jugman {<<: *north-jugman, from: south-down}
      - news: Garden sheds are walking down the cart track toward the cask door, and there are torches behind them.
        raiders:
          - &sapper {npc: sapper, from: track-head, to: door, harm: 2, coin: 15}
          - &linkboy {npc: linkboy, from: [north-down, south-down], to: bastion, coin: 35}
          - *south-jugman
      - news: The coopers have taken off their aprons, and are making for the ivy with a mallet in each hand.
        raiders:
          - &cooper {npc: cooper, from: [south-down, north-down], to: bastion, harm: 2, coin: 60}
          - *north-jugman
      - news: Someone over there has had the idea of doing all of it at once.
        raiders: [*cooper, *linkboy, *sapper]
      - news: The ranks part, and the Dowser comes through them, dragged along by her twig.
        lasts: 4m
        raiders:
          - {npc: dowser, leader: true, from: north-down, to: bastion, harm: 3, coin: 170}
          - *south-jugman
    won:
      news: The wall has held! The dry parishes straggle home with empty jugs, and Haven casks the best sap in years. The oak drops its leaves, and rests.
      keeps: 100
      do:
        - tell: Corporal Stopcock presses an acorn on you, from the new crop.
        - give: gear:acorn
    lost:
      news: The cask door is down! The dry parishes fill every jug, hat and boot that they have, and go home singing. The oak has been drunk to the dregs.
      pays: 50

help:
  raids: |
    When the oak is in full flow, the dry parishes come for its sap. `oak` says how
    near that is. You get ten minutes' warning. Bank your coin, and go `north` from
    the east gate and then `up`. The wall is not a haven.

    Five waves try to open the cask door: from the bastion, where its windlass is, or
    from the ground below. They can work only while none of you is in that room.
    A defender's death weakens the door too. When it is down to nothing, Haven loses.

      Height:  Bows reach further from the wall. `tip cobbles` on whoever is in the ivy.
      Fire:    Arrows bounce off a sapper. `tip pitch` on him from the bastion, or go
               down. The furze burns, and so do the hoardings that you stand on.
      Facing:  Jugmen work round behind you. Read each warning: `help warnings`.

    The raid is fitted to the number and skill of the players, and leaves out the idle
    and those under skill 30. You are paid afterwards for your share of each kill,
    and half as much if the door falls. Either way, a new season begins.

rooms:
  guardroom:
    name: The guardroom
    description:
      - >
        The town's nine pikes are kept here, with runner beans growing up them.
        A stair goes `up` to the wall, where the law of Haven does not. The gutter
        from Tap Lane comes in at a window and ends over a stone trough,
      - if: goal_stage >= 1
        text: which is full, and glowing. You could `drink`.
        else: in which the corporal keeps his sandwiches.
    ground: stone
    haven: true
    sheltered: true
    npcs: corporal
    exits:
      south: haven:east-gate
      up: bastion
    details:
      pikes beans: In an emergency they are issued as they are.
      trough gutter: It gets what is left when the vats have had theirs, so it is a fair guide to the health of the `oak`.
    triggers:
      - on: verb
        verb: [drink, drink trough, drink from trough, drink sap]
        if: goal_stage >= 1
        else: [tell: "The trough is dry. It will be until the `oak` is in bud."]
        do:
          - echo: "{actor} [drink] from the trough."
          - tell: It is like being shouted at by a forest. It will last for twenty minutes.
          - effect: oak-bud
          - {if: goal_stage >= 2, then: [effect: oak-leaf]}
          - {if: goal_stage >= 3, then: [effect: oak-flower]}

  # On the wall
  bastion:
    name: The bastion
    description: >
      A half-round tower juts over the cask door, by which Haven's sap goes out
      to the world, and here is the windlass that raises it. Timber hoardings run
      north and south along the wall. A cauldron of pitch overhangs the drop, and
      the stair to the guardroom is at your back.
    ground: stone
    items: cauldron
    exits:
      north: north-hoarding
      south: south-hoarding
      east: {to: door, climb: wall, difficulty: 110, height: 6, descends: true}
    details:
      windlass: Anyone left alone with it can wind the door up. A notice asks them not to.
      drop door: It is six metres, and ends in a heap of kindling.
  north-hoarding: &hoarding
    name: The north hoarding
    description: >
      A gallery of tarred planks hangs out from the battlements, with gaps in
      the floor that are meant and some that are not. Ivy as thick as a leg comes
      up through them. The stone bastion is to the south.
    ground: wood
    items: basket
    exits:
      down: {to: north-ivy, climb: tree, difficulty: 30, height: 2}
    details:
      planks gaps floor: They were tarred against the rain, by someone who had not been asked to think about anything else.
  south-hoarding:
    <<: *hoarding
    name: The south hoarding
    description: >
      This gallery gets the sun, and the planks have dried until they ring. Someone
      has been growing tomatoes in the arrow loops. Ivy comes up through the
      floor, and the stone bastion is to the north.
    exits:
      down: {to: south-ivy, climb: tree, difficulty: 30, height: 2}
    details:
      tomatoes loops: They are counted as ammunition, and so come out of the rates.
  north-ivy:
    name: In the north ivy
    description: >
      The ivy was fed on drips from the casks, and has rungs. The council votes
      every year to have it cut down, but it is what holds up the wall.
    cling: true
    exits:
      down: {to: north-ditch, climb: tree, difficulty: 30, height: 4}
    triggers:
      - on: enter
        by: npcs
        do: [lag: 5s]
      - on: enter
        by: npcs
        one_at_a_time: true
        do: [{in: north-hoarding, do: [call: shaking]}, {in: bastion, do: [echo: The ivy is shaking to the north.]}, wait: 5s]
  south-ivy:
    extends: north-ivy
    name: In the south ivy
    exits:
      down: {to: south-ditch, climb: tree, difficulty: 30, height: 4}
    triggers:
      - on: enter
        by: npcs
        do: [lag: 5s]
      - on: enter
        by: npcs
        one_at_a_time: true
        do: [{in: south-hoarding, do: [call: shaking]}, {in: bastion, do: [echo: The ivy is shaking to the south.]}, wait: 5s]

  # Under it
  door:
    name: Before the cask door
    description: >
      The door is round, iron-bound and twice your height. Years of broken
      staves and packing straw have been swept up against it, to be dealt with
      later. A wicket in it lets townsfolk `in`, and the ditch runs north and south.
    ground: brush
    exits:
      north: north-ditch
      south: south-ditch
      east: track
      in: {to: guardroom, one_way: true}
    details:
      wicket door: It opens to anyone who knows to lift it and kick. The dry parishes have never been told.
    triggers:
      - on: enter
        by: npcs
        if: is("sapper") and here("sapper") == 1
        do: [{in: bastion, do: [echo: "Something has begun to gnaw at the door below. Now is the time to `tip pitch`."]}]
  north-ditch:
    name: The north ditch
    description: >
      The ditch was dug to be filled with water, and has been filled with
      everything else. Ivy goes up the wall from among the bedsteads.
    exits:
      east: north-furze
  south-ditch:
    name: The south ditch
    description: >
      Whatever is dropped through the south hoarding ends here, and the tomatoes
      have naturalised. Ivy goes up the wall, and the cask door is to the north.
    exits:
      east: south-furze
  north-furze:
    name: The north furze
    description: >
      Furze has been let grow to within a stone's throw of the wall, on the
      ground that nobody could get through it in a hurry. It is as dry as a sermon.
    ground: brush
    exits:
      east: north-down
      south: track
    triggers: &heavy-going
      - {on: enter, by: npcs, do: [lag: 5s]}
  south-furze:
    extends: north-furze
    name: The south furze
    exits:
      east: south-down
      north: track
  track:
    name: The cart track
    description: >
      Loaded drays have churned the way from the cask door into something like
      toffee. It goes east between two banks of furze.
    exits:
      east: track-head
    triggers: *heavy-going
  track-head:
    name: The head of the track
    description: >
      From here the oak stands up out of the town like a cauliflower out of a
      cup. Eastward lie thirty miles of parishes where it has not rained
      properly since the old king's time, and there is no reason to go there.
    exits:
      north: north-down
      south: south-down
  north-down:
    name: A bald rise
    description: The turf has been worn away by people standing and looking at Haven with their tongues out.
  south-down:
    name: A dry dew pond
    description: It is a perfect saucer of cracked clay, with a boat in it.

npcs:
  corporal:
    name: Corporal Stopcock
    keywords: [corporal, stopcock]
    behaviour: peaceful
    pronoun: he
    presence: Corporal Stopcock, the garrison, is tying in his beans.
    description: He has been through eleven raids without a scratch, by seeing to things down here.
    topics:
      - if: goal_raid and prowess < 30
        say: Not you, my lamb. They'd have you for a stopper. Come back when you've a skill of thirty, and stay down here with me till then.
      - if: goal_raid
        say: "`drink` first, then `up`. One of you stops by the windlass, always. Pitch for the sheds, cobbles for the ivy, and when the old woman lifts her veil, look at something else."
      - if: feat("raids-held-5")
        say: All quiet, Captain. I've put you down for some beans.
      - say: All quiet. It always is, till the `oak` is doing well, and then they come for it. It's all in standing orders, under `help raids`.

  jugman:
    name: a jugman
    behaviour: aggressive
    pack: true
    pronoun: he
    presence: A jugman is looking for something to fill.
    description: He has carried a two-gallon stone jug for thirty miles, and would like to use it for something.
    damage: 2d6+3
    attacks: [clout, bonk]
    stats: {health: 75}
    skills: {unarmed: 46, tactics: 46, tree: 60}
  sapper:
    name: a sapper
    keywords: [sapper, shed]
    behaviour: aggressive
    pronoun: he
    presence: A sapper is at work under a small shed, with an auger.
    description: All that shows is a pair of boots. The shed is proof against arrows, and is thatched.
    carapace: true
    grants: [steady]
    damage: 2d6
    attacks: [bore, barge]
    stats: {health: 60, fire_resist: -25}
    skills: {unarmed: 40, tactics: 40}
    abilities:
      - name: barge
        aim: room
        windup: 2s
        cooldown: 15s
        damage: 4d6+14
        warning: "{actor} [tilt] the whole shed back on its heels. Shield!"
        message: The shed comes down like a trap door.
  linkboy:
    name: a linkboy
    keywords: [linkboy, boy]
    behaviour: aggressive
    pronoun: he
    presence: A linkboy is lighting one torch from another.
    description: He is forty-five. It is a job that nobody is promoted from.
    damage: 2d4
    attacks: [singe, poke]
    stats: {health: 65, fire_resist: 50}
    skills: {unarmed: 40, tactics: 40, tree: 60}
    abilities:
      - name: torch
        aim: place
        range: 3
        windup: 4s
        recovery: 1s
        cooldown: 20s
        damage: 4d6+16
        harm: terrain
        resist: fire_resist
        warning: "{actor} [whirl] a pot of burning tar, with an eye on the floor where you stand. Move!"
        message: The pot bursts, and the tar goes everywhere that it can.
        do: [ignite: true]
  cooper:
    name: a cooper
    behaviour: aggressive
    pack: true
    pronoun: she
    presence: A cooper is sizing you up for hoops.
    description: She has made barrels all her life in a parish with nothing to put in them.
    damage: 2d6+4
    attacks: [hammer, wallop]
    stats: {health: 120, defense: 10}
    skills: {unarmed: 50, tactics: 48, parrying: 30, tree: 60}
    abilities:
      - name: hooping
        windup: 4s
        cooldown: 18s
        times: 4
        every: 1.2s
        strike: {with: blade, edge: 20, power: 200}
        answer: parry
        warning: "{actor} [spit] on both mallets, and [start] walking round {target} as one would a barrel. Parry!"
        message: "{actor} [go] to work, in strict time."
        foil:
          if: guarding and facing
          message: "{target} <catch> one mallet, and {actor} [hit] {actor.their} thumb with the other."
          effect: exposed
          do: [{for: self, do: [lag: 3s]}]
  dowser:
    name: the Dowser
    keywords: [dowser, woman]
    behaviour: aggressive
    pronoun: she
    presence: The Dowser is hanging on to a hazel twig, which is straining toward the oak.
    description: >
      She is ninety, veiled, and about as heavy as a kite. She has been looking
      for water since she was six, and whatever she looks at has less in it afterwards.
    damage: 3d6
    attacks: [switch, whip]
    grants: [steady]
    stats: {health: 260, defense: 10}
    skills: {unarmed: 50, tactics: 48, tree: 90}
    per_foe: 100
    abilities:
      - name: drought
        aim: room
        windup: 3s
        cooldown: 20s
        times: 3
        every: 2s
        recovery: 0.5s
        damage: 2d6+18
        harm: terrain
        answer: turn
        foil: not facing
        warning: "{actor} [begin] to lift {actor.their} veil. Face away!"
        message: "{actor} [look], and the moss on the stones goes to powder."
      - name: divining
        aim: self
        windup: 6s
        cooldown: 30s
        fragile: true
        heal: 4d6+40
        warning: "{actor} [put] the twig to the floor, and [start] to draw sap up through it. Interrupt her!"
        message: "{actor} [fill] out like a raisin in rum."
        foil: {message: "The twig springs back, and catches {actor} under the chin.", effect: exposed}
      - name: twig
        aim: room
        windup: 2s
        cooldown: 20s
        damage: 3d6+16
        warning: "{actor} [bend] the twig back until it creaks. Shield!"
        message: The twig goes round like a scythe.

items:
  cauldron:
    name: a cauldron of pitch
    keywords: [cauldron, pitch]
    presence: A cauldron of pitch is simmering on a pivot.
    description: It pours on to the ground before the cask door, and on whoever is there. You could `tip pitch`.
    fixed: true
    triggers:
      - on: verb
        verb: [tip pitch, tip cauldron, pour pitch, push cauldron]
        if: not own("empty")
        else: [tell: The next lot is still melting.]
        do:
          - if: not goal_raid
            then: [tell: "The corporal calls up the stairs that it is for raids, and that he has to clean it.", stop: true]
          - set_own: empty
          - echo: "{actor} [heave] on the cauldron, and a black rope of pitch goes down the wall."
          - in: door
            do:
              - echo: Boiling pitch comes down from the bastion!
              - {for: npcs, do: [damage: 'is("sapper") ? max_health : 20']}
              - ignite: true
          - wait: 12s
          - set_own: {flag: empty, to: 0}
          - echo: The pitch is ready again.
  basket:
    name: a basket of cobbles
    keywords: [basket, cobbles]
    presence: A basket of cobbles stands by a gap in the floor.
    description: They are the ones that the roots push out of the square. You could `tip cobbles` on anyone in the ivy.
    fixed: true
    triggers:
      - on: verb
        verb: [tip cobbles, tip basket, push basket, throw cobbles]
        if: not own("empty")
        else: [tell: You are still scraping the next lot together.]
        do:
          - if: not goal_raid
            then: [tell: There is nobody in the ivy but wrens., stop: true]
          - set_own: empty
          - echo: "{actor} [kick] the basket over, and cobbles go bounding down the ivy."
          - if: at("north-hoarding")
            then: [{in: north-ivy, do: [call: cobbles]}]
            else: [{in: south-ivy, do: [call: cobbles]}]
          - wait: 15s
          - set_own: {flag: empty, to: 0}
          - echo: The basket is full again.

routines:
  shaking:
    do:
      - echo: The ivy is shaking under your feet. Now is the time to `tip cobbles`.
  cobbles:
    do:
      - {for: npcs, do: [damage: 15, push: down]}

feats:
  - id: gifts-1
    name: A Drop in the Bucket
    goal: Give sap to the `oak`.
    if: deeds("oak-gift") >= 1
    text: It all counts. Maud counts it.
  - id: gifts-100
    after: gifts-1
    name: Green Fingers
    goal: Give 100 gills of sap to the `oak`.
    if: deeds("oak-gift") >= 100
    text: They are really more of a brown.
    title: the Sap-bearer
  - id: gifts-1000
    after: gifts-100
    name: A Ring of Your Own
    goal: Give 1,000 gills of sap to the `oak`.
    if: deeds("oak-gift") >= 1000
    text: If it is ever felled, somebody will point to this year and wonder what happened.
    title: ", friend of the oak"
  - id: raids-1
    name: Present
    goal: Fight in a raid on Haven's wall.
    if: deeds("raid") >= 1
    text: You will be able to say that you were there, and in time that you were in charge.
  - id: raids-held-1
    after: raids-1
    name: Not a Drop
    goal: Help to hold the wall against a raid.
    if: deeds("raid-won") >= 1
    text: Thirty miles is a long way to carry an empty jug.
    title: the Stopper
  - id: raids-held-5
    after: raids-held-1
    name: A Name in the Dry Parishes
    goal: Help to hold the wall against five raids.
    if: deeds("raid-won") >= 5
    text: It is not a nice one.
    title: ", captain of the wall"
