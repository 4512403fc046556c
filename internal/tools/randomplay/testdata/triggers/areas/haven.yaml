area: haven
name: Haven
rooms:
  square:
    name: Haven square
    haven: true
    bank: true
    exits: {north: fair:green, northeast: fair:tent, southeast: fair:maze, west: ring:sand}
    items: [{item: fair:crown, respawn: 10s}, {item: fair:token, respawn: 5s}]
    triggers:
      - {on: verb, verb: brawl, do: [{for: everyone, do: [damage: 5, effect: poison]}, ability: firebolt, move: fair:green]}
