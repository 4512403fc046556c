area: ring
pvp: true
rooms:
  sand:
    name: The sand
    exits: {northeast: fair:green}
    items: [{item: fair:wand, respawn: 5s}, {item: fair:cracker, respawn: 5s}]
    triggers:
      - {on: verb, verb: riot, do: [{for: players, do: [force: kill]}, {for: others, do: [damage: 3d20, lag: 1s]}]}
      - {on: hurt, below: 50, do: [others: "{actor} [reel] from {$damage}.", force: flee]}
      - {on: fight, if: chance(20), do: [{for: foe, do: [sap: -5]}]}
