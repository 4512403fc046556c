area: tor
name: The tor
rooms:
  foot:
    name: The foot
    route: {name: The Nose, to: top}
    exits:
      up: {to: crack, climb: rock, difficulty: 96, height: 4}
      northeast: {to: ramp, climb: rock, difficulty: 46, height: 3, exposed: true}
  crack: {name: "The Nose: the crack", cling: true, exits: {up: {to: bulge, climb: rock, difficulty: 96, height: 4}}}
  bulge: {name: "The Nose: the bulge", cling: true, exits: {up: {to: top, climb: rock, difficulty: 146, height: 4}}}
  ramp: {name: The ramp, cling: true, exits: {northwest: {to: top, climb: rock, difficulty: 146, height: 9, no_aids: true}}}
  top: {name: The top, details: {book: It is damp.}}
  scar:
    name: The scar
    route: {name: The Scar, to: scar-top, weekly: [One, Two]}
    exits: {up: {to: scar-top, climb: rock, difficulty: 100, varies: 50, height: 3}}
    description: {if: route_week == 2, text: It is the second week.}
  scar-top: {name: The top of the scar}
