area: gate
name: The Gate and the Heath
pvp: true
rooms:
  arch: {name: Under the arch, ground: stone, exits: {west: heath-16-4, east: yard-1-1}}
  crag: {name: A crag, ground: stone, exits: {down: {to: heath-5-2, climb: rock, difficulty: 90, height: 12}}}
grids:
  yard:
    map: |
      ...
      .#.
    legend:
      ".": {name: A yard}
      "#": {name: A woodpile, ground: wood}
  heath:
    map: |
      ....bb....~~....
      ..b.^b...~~..b..
      ......w..~~.bbb.
      .bb.....==......
      .bbb...~~...w...
      ..b   .~~.....H.
      ...   ~~..bb....
    legend:
      ".": {name: Open heath, ground: grass}
      b: {name: Thick gorse, ground: brush}
      "~": {name: The stream, ground: water}
      "=": {name: A plank bridge, ground: wood}
      "^": {name: Fallen rocks, ground: stone, items: ["scar:key"]}
      w: {name: A wolves' den, npcs: [{npc: "scar:wolf", count: 2}]}
      H: {name: A shrine, ground: stone, haven: true}
