area: start
rooms:
  room:
    name: An empty room
    description: Four walls and a floor. The rest is up to you.
    haven: true
