area: barn
rooms:
  floor:
    name: The barn
    exits: {south: "haven:square", up: {to: loft, climb: rock, difficulty: 20, height: 3}}
    route: {name: The Ladder, to: loft}
    description: [Hay., {if: feat("mice-2"), text: The mice have left.}]
    triggers:
      - {on: verb, verb: ring bell, do: [set: {flag: rings, add: 1}, tell: Bong.]}
      - {on: verb, verb: take stock, do: [tell: 'Mice {killed("mouse")}, strikes {deeds("strike")}, feats {feats}.']}
      - {on: verb, verb: volunteer, do: [start: errand]}
  loft: {name: The loft}
npcs:
  mouse: {name: a mouse, stats: {health: 1}}
  bull: {name: a bull, behaviour: passive, stats: {health: 40}, skills: {unarmed: 70}}
quests:
  errand: {name: An Errand, steps: [{goal: Go south., visit: "haven:square"}]}
feats:
  - {id: mice-1, name: A Mouse, goal: Kill a mouse., if: killed("mouse"), text: Squeak., title: the Mouser}
  - {id: mice-2, after: mice-1, name: Two Mice, goal: Kill two mice., if: killed("mouse") >= 2, title: ", mouser in chief"}
  - {id: pair, name: A Pair, goal: Win two feats., if: feats >= 2}
  - {id: bull, name: A Bull, goal: Kill a bull., if: killed("bull")}
  - {id: bell, name: Ringer, goal: Ring the bell four times., if: flag("rings") >= 4}
  - {id: loft, name: Aloft, goal: Climb the ladder., if: climbed("loft") and metres_climbed >= 3}
  - {id: errand, name: Useful, goal: Finish a quest., if: quests_done >= 1}
  - {id: rich, name: Rich, goal: Carry 5000 coins., if: coin >= 5000}
  - {id: taught, name: Taught, goal: Learn a technique., if: techniques_known >= 1}
