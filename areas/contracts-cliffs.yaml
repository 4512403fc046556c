# The notice board's work in the cliffs.
area: contracts-cliffs
name: Contracts in the cliffs
optional: true
unlisted: true

contracts:
  # Named beasts
  - grade: 1
    slay: [cliffs:shore-crab, cliffs:gull, cliffs:shearwater]
    at: [cliffs:turf, cliffs:nursery-foot, cliffs:nursery-top]
    worth: 1.6
    says:
      - It waits until a beginner has both hands full of rock, and then goes through their pockets.
      - Took my pasty, my hat and a piece of my ear, in that order.
  - grade: 2
    up_to: 3
    slay: [cliffs:goat]
    at: [cliffs:nursery-top, cliffs:turf]
    worth: 1.8
    says: [It stands at the top and looks at you until you arrive. Then it does one thing.]
  - grade: 4
    up_to: 10
    slay: [cliffs:bull-seal, cliffs:conger]
    at: [cliffs:whitewash-foot, cliffs:gully]
    worth: 1.8
    says:
      - It has come a long way up the beach, and shows no sign of having finished.
      - There were four lobster pots and a boy. We have the boy.
  - grade: 8
    up_to: 10
    slay: [cliffs:crag-cat]
    at: [cliffs:last-word-foot, cliffs:whitewash-foot]
    worth: 2.4
    says: [It has worked out where climbers land.]

  # Culls
  - {grade: 1, cull: [cliffs:shore-crab], count: 4, worth: 0.6, at: [cliffs:shingle], says: [For the inn's soup. You need not bring them; it is the principle.]}
  - {grade: 1, cull: [cliffs:gull], count: 3, at: [cliffs:pools], says: [Any three. They all know what they did.]}
  - {grade: 2, cull: [cliffs:goat], count: 2, at: [cliffs:light-path], says: [They eat the fixed ropes from the top down.]}
  - {grade: 4, up_to: 5, cull: [cliffs:bull-seal], worth: 1.2, at: [cliffs:seal-cove], says: [He sings. Nobody on that side of town has slept since the equinox.]}
  - {grade: 5, up_to: 7, cull: [cliffs:conger], worth: 1.2, at: [cliffs:cauldron], says: [We have only ever seen the first nine feet.]}
  - {grade: 6, up_to: 10, cull: [cliffs:wrecker], count: 3, worth: 0.7, at: [cliffs:wreckers-hall], says: [The underwriters would like a quiet word had.]}

  # Deliveries to the tops
  - grade: 1
    up_to: 4
    bring: [gear:chalk, gear:piton, gear:sapfruit]
    at: [cliffs:nursery-top]
    worth: 0.9
    says: ["For the beginners' box. Somebody keeps taking things out, which I suppose is the idea."]
  - grade: 4
    up_to: 10
    if: skill("rock") >= 38
    bring: [gear:sap-tea, gear:float-feather, gear:rope]
    at: [cliffs:spout]
    worth: 1.8
    says: ["It goes in the biscuit tin, or beside it. Do not take a biscuit. They are counted."]
  - grade: 7
    up_to: 10
    if: skill("rock") >= 58
    bring: [gear:moss-salve, gear:piton]
    at: [cliffs:pulpit]
    worth: 2.5
    says: [For whoever is benighted there next. It was me last time.]
