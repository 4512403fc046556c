area: pit
name: The pit
pvp: true
rooms:
  pit: {name: The pit, ground: stone}
