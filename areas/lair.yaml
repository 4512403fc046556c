area: lair
name: The Old Tenant's lair
about: Under the mine, or in by the sea cave. One great crab, for a group of four with piercing arrows (skills 85 to 100).

rooms:
  breach:
    name: The breach
    description: >
      The miners' last yard of tunnel ends in a hole that they did not make.
      Its edges have been snipped. The oak's south root comes through the roof
      here, as thick as a barge and as tight as a fiddle string, and runs on
      south toward a smell of the sea and a light.
    ground: stone
    exits:
      south: camp
    details:
      root: Every few seconds it twitches southward, like a line with a fish on it.
      hole edges: The cuts go through granite, a pit prop and an iron rail with no change of pace.
  camp:
    name: The bailiff's camp
    description: >
      A side pocket too narrow for any claw has been fitted out with a desk, a
      stove and a hat stand. A chalk line across the entrance makes it legally
      part of Haven. Parties gather here to change their gear and agree whose
      fault it will be. A plan is pinned up over the desk.
    ground: stone
    haven: true
    exits:
      down: root-stair
    npcs: [bailiff, clerk]
    details:
      plan desk: |
        1. Bring four. It heals faster than one can hurt it.
        2. `shoot piercing`. Blades do half, and other arrows nothing.
        3. When it REARS, count one and `shield`. Keep 15 sap for this. Keep it.
        4. Whoever it is pinching eats acorns, and must `parry` when it snips the air.
        5. When it goes indoors, one of you must `climb up` the lighthouse and `tip lamp`. Rock 45. Start just AFTER it has reared.
        6. The rest `face away` from the beam, and save their arrows.
        7. Once it is out, blades will do, from behind: `flank`. Get off any floor that it means to burn, and do not let it drink.
      line chalk stand: There are five hats on the stand, and two people here.
  root-stair:
    name: The root stair
    description: >
      The root dives through the floor, and steps have been worn beside it by
      the bailiff's daily attempts to serve papers. Its bark hangs in strips.
      Where a rootlet has been nipped off, one bead of sap has gathered and is
      being watched by a dozen very small crabs.
    ground: stone
    exits:
      south: midden
    details:
      crabs bead sap: Each wears a thimble, a pipe bowl or a tooth. They all have to start somewhere.
  midden:
    name: The previous addresses
    description: >
      A row of things stands along the wall in order of size: a whelk shell, a
      mug, a bucket, a cauldron, a church bell, a ferry. Each is worn smooth
      inside and has been left clean. After the ferry there is a gap. The
      passage goes on south, and others open east and west.
    ground: stone
    exits:
      west: tide-race
      east: lodgings
      south: porch
    npcs: lodger
    details:
      whelk shell mug bucket: The whelk is of a kind that is now found only in rocks.
      bell cauldron ferry: The ferry still has its table of fares. Livestock, it says, at owner's risk.
      gap: It is about the right size for the top half of a lighthouse.
  tide-race:
    name: The tide race
    description: >
      The sea comes in along a trench, knee deep and in a hurry, and goes out
      again tinged with amber. A year of the oak's sap has gone this way. The
      weed that it washes has grown as thick as bolsters and is trying to
      flower.
    ground: water
    exits:
      west: sea-door
    items: gear:sapfruit
    details:
      weed trench: One frond has produced an acorn, and does not know what to do next.
  sea-door:
    name: The sea door
    description: >
      Green daylight comes in from the north under an arch. A lighthouse's
      gallery rail has been scraped off against the roof and hangs there in a
      curl. Someone has wedged a painted board in it, and the tide runs on east
      beneath.
    ground: water
    details:
      board: CALLERS SHOULD SEE THE BAILIFF FIRST. East, east, north and up. Do NOT go south from the bell.
      rail: A tea towel is still pegged to it.
  lodgings:
    name: The lodgings
    description: >
      The Tenant's young have taken whatever the mine let fall. Ore tubs,
      kibbles and a tin bath stand about the cave in a queue, each a little
      larger than the last, waiting for the one in front to move out. A low
      opening leads south.
    ground: stone
    exits:
      south: larder
    npcs: {npc: lodger, count: 2}
    details:
      queue tubs bath kibbles: When the biggest moves up, they all do, in about four seconds. Nobody has dared to wonder what is ahead of the lighthouse.
  larder:
    name: The larder
    description: >
      Things that might be wanted later have been pushed into cracks: half a
      shark, a hundredweight of candles, a door. Earlier parties have been
      sorted into soft and hard, and the hard parts make a bright heap in the
      corner.
    ground: stone
    npcs: lodger
    items: gear:acorn
    details:
      heap parts: Plenty of swords, all blunted. Plenty of ordinary arrows, all bent. No sign of a piercing one, or of anybody who brought them.
  porch:
    name: The porch
    description: >
      The passage swells to the height of a church, and the floor has been
      swept, in arcs. The swallowing that can be heard in Haven is very loud
      here. A beam of light crosses the opening to the south, slowly, every ten
      seconds or so. A rib of rock leads up to a shelf.
    ground: stone
    no_npcs: true
    exits:
      south: hall
      up: {to: shelf, climb: rock, difficulty: 340, height: 8}
    details:
      beam light: The lamp is still burning. It is running on sap.
      floor arcs: The arcs are four yards across.
    triggers:
      - on: verb
        verb: [read notice, serve notice]
        if: step("notice") == 1
        do:
          - take: notice-to-quit
          - echo: "{actor} [read] out the notice to quit. The swallowing stops. A claw comes round the corner, takes the paper quite gently, and withdraws. There is a short chewing noise."
          - advance: notice
  shelf:
    name: The upper shelf
    description: >
      From this shelf a bow commands the hall to the south, and it looks like
      the clever place to be. The wall behind it has been scoured white, except
      for three patches in the shape of people with bows.
    ground: stone
    details:
      patches wall: It can spit a ton of sea water this far, and does so to anyone who will not come down.
  hall:
    name: The Tenant's hall
    description: >
      The root comes down the middle of a cavern like the rope of a bell, and
      its end has been chewed to a brush. Sap lies in the hollows of the floor,
      giving a low gold light. Everything that could be broken here has been
      broken by the same blow, from above. The only thing to climb is the lighthouse.
    ground: stone
    exits:
      south: root-end
      west: moult
      up: {to: tower-side, climb: wall, difficulty: 130, height: 6}
    npcs: old-tenant
    details:
      floor hollows: The hollows are all one size, and round, like the base of a tower.
      root brush: It goes on south a little way, to the tip.
  tower-side:
    name: On the side of the lighthouse
    description: >
      Iron rungs go up the whitewash, toward a window with a geranium in it. The
      wall breathes. Anyone who is still here when the tower comes down will
      not be here afterwards.
    ground: stone
    cling: true
    no_npcs: true
    exits:
      up: {to: sill, climb: wall, difficulty: 140, height: 4}
    details:
      rungs whitewash: The keeper painted round them every spring, and they are a good deal thicker than they were made.
    triggers:
      # It cannot reach its own back, and turns on whoever is left below.
      - on: enter
        do: [{in: hall, do: [{as: old-tenant, do: [{for: anyone, do: [act: kill]}]}]}]
  sill:
    name: The keeper's window
    description: >
      The sill is a yard deep, with a geranium on it and a stout bar to hold.
      It is the one place on the tower where a person could ride out a fall of
      the tower. Above, the gallery juts out, and must be taken at a run,
      between one blow and the next.
    ground: stone
    no_npcs: true
    exits:
      up: {to: gallery, climb: wall, difficulty: 150, height: 3}
    details:
      window geranium bar: Behind the geranium, the room is entirely full of something pink.
  gallery:
    name: Under the gallery
    description: >
      You hang from a bracket, with your feet over the hall and the beam going
      round above your knuckles. The rail that would have helped was left at
      the sea door.
    ground: stone
    cling: true
    no_npcs: true
    exits:
      up: {to: lantern, climb: wall, difficulty: 170, height: 2}
    details:
      bracket hall: From here your friends look very small, and very busy.
  lantern:
    name: The lantern of the Old Light
    description: >
      The brass is green, the log is made up to a night in spring, and the lamp
      goes round on its bed with a noise like a cat. It is fed from a tank of
      boiling sap. A spiral stair goes down into the tower, and is the only
      part of the Tenant's back that has no shell on it.
    ground: stone
    no_npcs: true
    items: great-lamp
    details:
      log: "\"Wind SW, moderate. Visibility good. Something has hold of the\""
      stair stairwell: It is a hundred and four steps, and would make a good funnel.
  moult:
    name: The cast shell
    description: >
      A second Tenant crouches in this alcove, perfect to the last bristle, and
      it takes a long moment to see the light coming through it. It is last
      year's. You can walk in at the back and look out of the eyes.
    ground: stone
    no_npcs: true
    details:
      shell tenant eyes bristle: The plates are a hand thick, but between them run seams no wider than a bodkin.
  root-end:
    name: The tip of the root
    description: >
      Behind the hall, the oak's longest root ends in a white point no bigger
      than a finger. It was on its way to a spring of sweet water, which wells
      up a foot further on. It has been held back from it since the day it was
      caught.
    ground: water
    no_npcs: true
    details:
      tip root point spring: It is only a foot. With the Tenant gone, you could `lift root` across.
    triggers:
      - on: verb
        verb: [lift root, move root, pull root, push root, lift tip]
        if: step("notice") == 3
        do:
          - echo: "{actor} [lay] the tip of the root in the spring. It flinches, and drinks. A warm hum runs away up the wood toward Haven."
          - advance: notice
        else:
          - tell: The root is drawn too tight to move. That is a matter for the bailiff, and then for the Tenant.

npcs:
  bailiff:
    name: Bailiff Crake
    keywords: [bailiff, crake]
    pronoun: he
    behaviour: peaceful
    presence: Bailiff Crake is blotting a notice to quit, the latest of a tall pile.
    description: He is a small dry man whose hat brim has a piece snipped out of it.
    topics:
      - if: done("notice")
        say: I am told that the next in the queue has already moved into the lighthouse. The law is never finished, I am glad to say.
      - if: step("notice") == 1
        say: Down, and south to the porch. `read notice` there, aloud. It need not be understood, only served.
      - if: step("notice") > 1 and step("notice") < 4
        say: Four of you, piercing arrows, and one who can climb. My clerk sells the arrows. `read plan`, all of it.
      - if: step("notice") == 4
        say: Vacant possession! And the stove has just put out a leaf.
      - say: >-
          The occupier has been drinking the town's oak since spring, without a lease, in a stolen lighthouse.
          It cannot lawfully be killed until it has had notice. Read this out in its porch, and then, with three friends, enforce it.
        do: [{start: notice}, {give: notice-to-quit}]
      - about: [notice, papers]
        if: step("notice") == 1 and not has("notice-to-quit")
        say: Lost it? I have copies.
        do: [{give: notice-to-quit}]
      - about: [tenant, crab, occupier]
        say: A hermit crab. They grow for as long as they can find somewhere bigger to live, and we would keep building things.
      - about: [lamp, lighthouse, climb, indoors]
        say: I cannot force an entry. But if a lamp were to be upset on the premises, the occupier might leave of its own accord.
      - about: [shield, tower, rear, rears]
        say: It takes two seconds to come down and a shield lasts three. People still contrive to be early.
  clerk:
    name: the bailiff's clerk
    keywords: [clerk]
    pronoun: she
    behaviour: peaceful
    presence: The bailiff's clerk has arrows and acorns for sale, and a form for next of kin.
    description: She carried all of it down the pump rods herself, and the prices reflect this.
    shop:
      sells: [gear:piercing-quiver, gear:acorn, gear:sapfruit, gear:sap-tea, gear:moss-salve]
      markup: 150
      pays: 0
    topics:
      - say: Type `list`. If you have a piercing quiver already, `refill` it. You will want every one of the twenty.

  lodger:
    name: a lodger crab
    keywords: [lodger, crab]
    description: It lives in an ore tub, with the wheels still on. Only a piercing arrow will go through that, and a blade does half.
    presence: An ore tub stands here, with legs.
    carapace: true
    damage: 3d8+6
    attacks: [pinch, ram]
    stats: {health: 115}
    skills: {unarmed: 82, tactics: 80, anatomy: 40}
    abilities:
      - name: tub
        aim: room
        windup: 2s
        damage: 4d6+16
        warning: "{actor} [rear] up under {actor.their} tub! Now is the time to shield."
        message: "{actor} [bring] the tub down with a clang."
    coin: 6d10+60
    loot: [{item: gear:sapfruit, chance: 25}, {item: tub-lid-hat, chance: 4}]
    respawn: 4m
  old-tenant:
    name: the Old Tenant
    keywords: [old, tenant, crab]
    description: >
      It is a hermit crab, and the shell on its back is the top four storeys of
      a lighthouse, with the lamp going round. One claw holds the root to its
      mouth. The other is free, and is the size of a rowing boat. Only piercing
      arrows will find the seams. The keeper's rungs still go up the outside of the tower.
    presence: The Old Tenant fills the far half of the hall, drinking, with a lighthouse on its back.
    carapace: true
    damage: 4d8+14
    attacks: [pinch, crush, swat]
    stats: {health: 2200, poison_resist: 75, fire_resist: 75}
    skills: {unarmed: 90, tactics: 90, parrying: 75, anatomy: 40}
    grants: [steady]
    abilities:
      - name: falling tower
        needs: not self.under("laid-bare")
        aim: room
        windup: 2s
        cooldown: 15s
        damage: 6d10+70
        warning: "{actor} REARS, and the lighthouse leans out over you all! Shield!"
        message: Four storeys of masonry come down like a gavel.
        do:
          - {in: tower-side, do: [call: shake-off]}
          - {in: gallery, do: [call: shake-off]}
          - {in: sill, do: [echo: "The tower goes over, and comes back with you still on the bar. Now would be the time."]}
          - in: lantern
            do: [echo: The whole room goes over and back like a tossed pancake., {for: players, do: [damage: 4d6+6]}]
      - name: beam
        needs: self.under("dug-in")
        aim: room
        windup: 3s
        cooldown: 20s
        times: 3
        every: 2s
        damage: 4d6+20
        resist: fire_resist
        effect: blindness
        answer: turn
        foil: not facing
        warning: The lamp whitens and dips. It will come round three times, at the height of your eyes. Face away!
        message: The beam goes round the hall, and the weed on the walls smokes.
      - name: burning sap
        needs: self.under("laid-bare")
        aim: place
        range: 1
        windup: 4s
        cooldown: 14s
        damage: 4d10+30
        harm: terrain
        resist: fire_resist
        effect: burning
        warning: "{actor} [scoop] up a clawful of burning sap, to cover the floor where you stand. Get out of the room!"
        message: Fire slops across the floor from wall to wall, and gutters out.
      - name: draught of sap
        needs: self.under("laid-bare")
        aim: self
        windup: 6s
        cooldown: 25s
        fragile: true
        heal: 6d10+270
        warning: "{actor} [get] the root in both claws, and [begin] a long, long pull. Interrupt it!"
        message: "{actor} [swallow], and {actor.their} wounds close like doors."
        foil: {message: "It goes down the wrong way."}
      - name: pincers
        needs: not self.under("dug-in")
        windup: 4s
        cooldown: 22s
        times: 4
        every: 1.2s
        strike: {with: blade, edge: 20, power: 130}
        answer: parry
        warning: "{actor} [try] {actor.their} claw in the air a few times, like a barber, and [turn] to {target}. Parry!"
        message: "{actor} [begin] to take a little off all round."
        foil:
          if: guarding and facing
          message: "{target} <jam> the claw at the hinge."
          effect: staggered
      - name: jet of brine
        needs: where != self.where
        range: 4
        cooldown: 6s
        damage: 4d8+16
        message: "{actor} [spit] a bar of sea water at {target}."
    coin: 20d20+1400
    loot:
      - {item: claw-maul, chance: 30}
      - {item: rootbow, chance: 30}
      - {item: tenant-plate, chance: 30}
      - {item: lamp-shard, chance: 30}
      - {item: lightning-rod, chance: 30}
      - {item: bodkin-quiver, chance: 60}
    respawn: 15m
    limit: 1
    triggers:
      - on: hurt
        if: 10 * self.health < 7 * self.max_health and not self.under("dug-in") and not self.under("laid-bare")
        do:
          - {for: self, do: [effect: dug-in]}
          - set_room: indoors
          - echo: The Old Tenant goes indoors, all but one claw, and nothing will hurt it there. The lighthouse stands upright, with a tank of burning sap at the top. Somebody must `climb up`!
          - {in: lantern, do: [echo: The stairwell fills with crab. Now is the time to `tip lamp`.]}
      - {on: hurt, if: room("indoors") and not self.under("dug-in") and 10 * self.health >= 7 * self.max_health, do: [set_room: {flag: indoors, to: 0}]}
      - on: death
        do:
          - set_room: {flag: indoors, to: 0}
          - echo: The legs fold one after another, and the lighthouse settles upright on the floor. The lamp goes round once more and stops. In the quiet, the root creaks and goes slack.

items:
  notice-to-quit:
    name: a notice to quit
    keywords: [notice, quit]
    description: It has a red seal, and has been written large in view of the occupier's eyesight.
    text: TO THE OCCUPIER. You are required to give up one root, one lighthouse and the premises, forthwith.
    quest: true
  great-lamp:
    name: the great lamp
    keywords: [great, lamp, tank]
    presence: The great lamp stands at the head of the stair, held by one bolt.
    description: It holds forty gallons, alight. With the Tenant at home, you could `tip lamp` down the stairs.
    fixed: true
    triggers:
      - on: verb
        verb: [tip lamp, push lamp, tip tank, pour sap, break lamp, smash lamp]
        one_at_a_time: true
        do:
          - {if: 'not room("indoors", "hall")', then: [tell: There is nobody at home to pour it on., stop: true]}
          - echo: "{actor} [get] a shoulder under the lamp. It weighs as much as a cow, and the bolt begins to complain."
          - {in: hall, do: [echo: A bolt begins to complain overhead.]}
          - lag: 7s
          - wait: 7s
          - {if: not at("lantern"), then: [echo: The lamp rocks back., stop: true]}
          - echo: The bolt shears, and forty gallons of burning sap go down a hundred and four steps. There is a pause.
          - in: hall
            do:
              - set_room: {flag: indoors, to: 0}
              - for: {npc: old-tenant}
                do:
                  - echo: Every window of the lighthouse lights up in turn, from the top down. The Old Tenant comes out of the bottom like a cork, pink, soft and on fire.
                  - cure: dug-in
                  - damage: 150
                  - effect: laid-bare

  tub-lid-hat:
    name: a lodger's lid
    keywords: [lodger's, lid, hat]
    description: It is the plate with which a lodger shuts itself in, and it fits a head disturbingly well.
    slot: hat
    rarity: rare
    stats: {defense: 8, blunt: 5}
    bonus: {health: 2d4}
    weight: 1
    value: 1900
  bailiffs-belt:
    name: a bailiff's belt
    keywords: [bailiff's, belt]
    description: Its six pouches are labelled Writs, Summonses, Distraints, Receipts, Lunch and Other.
    slot: belt
    rarity: legendary
    quickslots: 6
    stats: {defense: 3, sap: 10}
    weight: 0.4
    value: 4000
  claw-maul:
    name: the lesser claw
    keywords: [lesser, claw, maul, mace]
    description: This is only the tip of the small one, on a haft. It still closes on things now and then.
    slot: weapon
    skill: mace
    rarity: legendary
    damage: 4d8+7
    stats: {attack: 8}
    bonus: {attack: 1d8}
    weight: 3
    value: 6000
  lightning-rod:
    name: the lightning rod
    keywords: [lightning, rod, sword]
    description: It stood on the Old Light through two centuries of storms, which have drawn it out to an edge.
    slot: weapon
    skill: sword
    rarity: legendary
    damage: 4d6+9
    stats: {attack: 8, attack_speed: 8}
    bonus: {attack: 1d8}
    weight: 1.5
    value: 6000
  lamp-shard:
    name: a shard of the lantern
    keywords: [shard, lantern, dagger]
    description: It is a foot of storm glass with a rag for a grip, and it flashes once every ten seconds.
    slot: weapon
    skill: dagger
    rarity: legendary
    damage: 4d5+8
    stats: {attack: 8, attack_speed: 25}
    bonus: {attack: 1d8}
    weight: 0.4
    value: 6000
  rootbow:
    name: the rootbow
    keywords: [rootbow, bow]
    description: It is a strip of the south root, still alive, and has learnt something about drinking. Its plain arrows steal health.
    slot: bow
    rarity: legendary
    damage: 4d6+3
    imbue: health-steal
    stats: {attack: 15}
    bonus: {attack: 1d8}
    weight: 1
    value: 7000
  tenant-plate:
    name: a breastplate of Tenant shell
    keywords: [breastplate, tenant, shell, plate]
    description: It is red, knobbed, lighter than it looks, and leaves a little room to grow.
    slot: armour
    rarity: legendary
    stats: {defense: 28, blunt: 15, health: 15}
    bonus: {defense: 1d4}
    weight: 4
    value: 7000
  bodkin-quiver:
    name: a deep quiver of piercing arrows
    keywords: [deep, piercing, quiver, arrows]
    description: It is one joint of a leg, and holds twice what a leather one would.
    slot: quiver
    rarity: epic
    arrows: piercing
    capacity: 40
    weight: 0.7
    value: 900

routines:
  shake-off:
    do:
      - echo: The wall swings out over the hall and comes down with a crack.
      - {for: players, do: [push: down]}

quests:
  notice:
    name: Notice to Quit
    needs: skill("tactics") >= 55
    unready: This is no job for you yet. Come back with tactics 55.
    summary: The Old Tenant is drinking Haven's oak dry. Bailiff Crake wants it evicted, with the paperwork in order.
    steps:
      - goal: Go down and south to the Tenant's porch, and type `read notice`.
      - goal: Kill the Old Tenant. Take a group, piercing arrows and a climber, and `read plan` first.
        kill: old-tenant
      - goal: Go south of the hall to the tip of the root, and type `lift root`.
      - goal: Report to Bailiff Crake.
        talk: bailiff
        do:
          - echo: Bailiff Crake stamps the whole pile of notices, one by one, and unbuckles his own belt of office.
    reward: {coin: 1500, items: bailiffs-belt}
