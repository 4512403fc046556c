area: pit
name: The Pit
pvp: true
rooms:
  floor:
    name: The pit floor
    description: Sand.
    exits: {north: lodge}
  lodge:
    name: The porter's lodge
    description: A stool.
    haven: true
