area: pit
name: The Pit
pvp: true
carry_out: true
rooms:
  floor:
    name: The pit floor
    description: Sand.
    exits: {north: lodge}
  lodge:
    name: The porter's lodge
    description: A stool.
    haven: true
