contracts:
  grades: [{name: straw, skill: 25, pay: 100}, {name: tin, skill: 50, pay: 200}]
  names: [Old Scrag]
  twists: {hulking: null, quick: null, savage: null, leathery: null, seasoned: null, attended: null, shelled: null}
