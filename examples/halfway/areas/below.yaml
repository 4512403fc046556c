area: below
name: The lower deck
about: Down the lift, and closed for inspection. The cleaning machines have grown strict.

rooms:
  landing:
    name: The lower landing
    description: >
      It is the cleanest place that you have ever been. Every rivet has a small
      paper tag tied to it, and the tags all stir together in the draught from
      the stairs. Leaves press against a door to the west, and the bunks are east.
    no_npcs: true
    exits: {west: garden, east: bunks, down: hold}
    details:
      tags tag rivet: '"Rivet 20,417. Present. Inspect again tomorrow."'
  garden:
    name: The garden
    description: >
      Nobody turned the lamps off. The tomatoes have climbed their strings,
      crossed the ceiling and started down the other side, and the air is as
      thick as soup. A frosted hatch shows through the leaves to the north.
    exits: {north: {to: seeds, door: hatch}}
    npcs: pruner
    details:
      tomatoes leaves: Each fruit has been tagged "Not to drawing".
  seeds:
    name: The seed store
    description: >
      Your breath hangs in front of ten thousand little drawers, a whole planet's
      summer filed by name. It was all meant for the far end of the journey.
      Someone has left a first-aid tin on the step stool.
    items: stores:patch
    details:
      drawers: Radish, rhubarb, rice. The drawer for roses has been opened a great many times.
  bunks:
    name: The old bunks
    description: >
      The night shift was told that it would be out for an hour, and left its
      socks. They have been paired, pressed and tagged. A diary lies open on
      one pillow, squared exactly to the edge.
    items: diary
    details:
      socks: One has no partner. Its tag runs to three pages.
  hold:
    name: The main hold
    description: >
      Crates go up into the dark like a city with the power off. Polished lanes
      run between them, east to the dock, west to the pumps, and north to a
      bulkhead. Something is humming its way along the next lane.
    exits: {east: dock, west: pumps, north: bulkhead}
    npcs: scrubber
    details:
      crates: They are addressed to a colony that has not been founded yet, and marked URGENT.
  dock:
    name: The freight dock
    description: >
      The great doors are shut on the stars, and the cold comes through them like
      a noise. A crane holds one crate a hand's width above the deck, where it
      was when the order came to stop work.
    npcs: scrubber
    details:
      crane crate: The deck under it has been swept.
  pumps:
    name: The pump room
    description: >
      All the station's water passes through here twice a day, and has been
      everyone in its time. The pipes knock and mutter. Behind the largest is a
      drift of grey fluff that the machines have somehow missed.
    items: stores:cell
    details:
      fluff: You feel a certain fellowship with it.
  bulkhead:
    name: The core bulkhead
    description: >
      A slab of steel closes the way north, under so many seals and stickers that
      it looks upholstered. The panel beside it asks for a reason. You could try
      to `hack` it.
    exits:
      north: {to: gallery, door: {name: bulkhead, locked: true}}
    details:
      panel: REASON FOR ENTRY, it says, and has room for four letters.
    triggers:
      - on: verb
        verb: [hack, hack panel]
        do:
          - lag: 1s
          - check: {skill: hacking, difficulty: 10 - stat("clearance")}
            then:
              - echo: The panel thinks it over, and the bulkhead grinds aside.
              - open: north
            else:
              - tell: The panel thanks you for your interest. You could try again.
  gallery:
    name: The coolant gallery
    description: >
      A catwalk runs north between two rivers of blue light. Used-up pencils lie
      along it in bundles of a hundred. From up ahead comes a slow, heavy
      thud, then a pause, about as long as it takes to sigh.
    exits: {north: core}
    no_npcs: true
    details:
      pencils: Each has been sharpened down to the ferrule, and tagged.
    triggers:
      - on: enter
        do: [open: south]
  core:
    name: The core
    description: >
      The reactor hangs in the middle of the room, purring, in perfect order.
      A groove has been worn in the deck all the way round it, by something
      that cannot believe its luck and is looking for the catch.
    npcs: inspector
    details:
      reactor: Its tag says "Suspiciously good".

npcs:
  scrubber:
    name: a floor scrubber
    presence: A floor scrubber noses along, erasing your footprints as you make them.
    description: It is knee high, and has worked out where the dirt comes from.
    stats: {health: 35}
    skills: {unarmed: 12}
    damage: 1d4+1
    attacks: [scour, ram]
    coin: 1d6+2
    loot: [stores:brush]
  pruner:
    name: a pruning arm
    presence: A pruning arm hangs from its rail, snipping at nothing.
    description: It lost to the tomatoes years ago, and would like to win at something.
    behaviour: aggressive
    stats: {health: 45}
    skills: {unarmed: 15}
    damage: 1d6
    attacks: [snip, rake]
    coin: 2d6
  inspector:
    name: the Inspector
    keywords: [inspector]
    presence: The Inspector paces round the reactor on four legs, with a checklist held up before its lens.
    description: It is the size of a shuttle's engine. One arm ends in a pencil, and the other in a stamp like an anvil.
    stats: {health: 110, defense: 5}
    skills: {unarmed: 18, tactics: 15}
    damage: 1d6+2
    attacks: [prod, measure]
    abilities:
      - name: stamp
        windup: 2s
        cooldown: 14s
        damage: 2d6+6
        warning: '{actor} [raise] its stamp. "Please hold still."'
        message: "{actor} [stamp] {target} REJECTED."
    coin: 3d6+10
    triggers:
      - on: death
        if: step("inspection") == 3
        do:
          - tell: The lens dims. "Inspector," it says, "not in order," and it holds out the list.
          - give: checklist

items:
  diary:
    name: a diary
    fixed: true
    text: '"Inspector due at nine. Asked it how long. It said, until nothing is wrong. Have left my socks."'
  checklist:
    name: the checklist
    description: Two million boxes, all ticked but the last, which says "Anything else?"
    quest: true

quests:
  inspection:
    name: A short inspection
    summary: The lower deck has been closed for eleven years. Chief Okonkwo would like it back.
    steps:
      - goal: Take the lift down, and then the stairs to the main hold.
        visit: hold
      - goal: Get through the bulkhead north of the hold. Its panel can be hacked.
        visit: gallery
      - goal: Stop the Inspector, in the core, and take its checklist.
        get: checklist
      - goal: Give the checklist to Chief Okonkwo, in Operations.
        give: checklist
        to: ring:chief
        do:
          - tell: The chief finds the last box, writes "No", and signs it. One by one, the screens turn green.
    reward: {coin: 100, items: [stores:crew-chip]}
