# Imported from zone 42.
area: zone-42
name: Zone 42
rooms:
  withy-bed:
    number: 4200
    name: A Withy Bed
    description: No path has ever come here.
    ground: stone
    exits: {north: basket-shed}
  basket-shed:
    number: 4201
    name: A Basket Shed
    description: It smells of wet bark.
    ground: stone
