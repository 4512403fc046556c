abilities:
  firebolt: {do: [{if: chance(30), then: [move: fair:maze], else: [wait: 1s, damage: 4]}]}
  bash: {do: [force: rest, {for: self, do: [heal: 3]}]}
  float: {do: [sap: 5, give: fair:candle]}
  quake: {name: quake, aim: room, windup: 1s, do: [one_of: [[damage: 2d10], [force: drop all], [lag: 1s]], echo: The ground heaves.]}
