# Imported from zone 43.
area: zone-43
name: Zone 43
unlisted: true
rooms:
  unfinished-room:
    number: 4300
    name: An Unfinished Room
    description: It has no doors yet.
    ground: stone
