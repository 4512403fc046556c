area: haven
name: Haven

rooms:
  square:
    name: Haven square
    description: An oak older than the town spreads over the whole square.
    ground: stone
    haven: true
