area: maze
rooms:
  loop:
    name: A loop
    exits:
      north: {to: loop, one_way: true}
      east: {to: chute, one_way: true}
    triggers: [{on: leave, do: [set: {flag: steps, add: 1}]}, {on: verb, verb: count, if: 'flag("steps") == 1', do: [tell: One step.], else: [tell: Not one step.]}]
  chute:
    name: A chute
    triggers: [{on: enter, do: [move: loop]}]
