area: yard
name: The yard
rooms:
  yard:
    name: The yard
    exits: {north: "haven:square"}
    triggers:
      - {on: verb, verb: boast, if: in_clan, do: [tell: "Of a clan, with renown {clan_renown}."], else: [tell: Of none.]}
npcs:
  rat: {name: a rat, stats: {health: 1}}
