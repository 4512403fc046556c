# The notice board's work in the mine.
area: contracts-mine
name: Contracts in the mine
optional: true
unlisted: true

contracts:
  # Named beasts
  - grade: 3
    up_to: 6
    slay: [mine:rat, mine:knocker]
    at: [mine:adit, mine:crosscut, mine:chapel, mine:jinny]
    worth: 1.8
    says:
      - The day shift will not go in while it is there, and the night shift cannot get out.
      - It has been on the books as a pony for two years.
  - grade: 7
    up_to: 10
    slay: [mine:worm, mine:amber-man]
    at: [mine:long-drive, mine:second-landing, mine:pump-room]
    worth: 2.2
    says:
      - The adventurers regret that it is between them and the dividend.
      - It is working a lode of its own, and has had no grant.

  # Culls
  - {grade: 3, up_to: 4, cull: [mine:rat], count: 3, at: [mine:spoil], says: [They glow. It is worse than not seeing them.]}
  - {grade: 4, cull: [mine:bat], count: 4, worth: 0.35, at: [mine:old-stopes], says: [They put the candles out on purpose.]}
  - {grade: 4, up_to: 5, cull: [mine:knocker], count: 2, at: [mine:crib], says: ["Three knocks means run. They have taken to doing it at crib time, and eating the pasties."]}
  - {grade: 5, up_to: 6, cull: [mine:gaffer], worth: 1.4, at: [mine:candle-house], says: [He has docked the whole shift for being late out of a roof fall.]}
  - {grade: 6, up_to: 10, cull: [mine:tributer], count: 3, worth: 0.7, at: [mine:tributers-camp], says: [Their bargain ran out nine years ago.]}
  - {grade: 6, up_to: 10, cull: [mine:spider], count: 2, at: [mine:web-gallery], says: [The men keep mistaking the wrong thing for a rope.]}
  - {grade: 7, up_to: 10, cull: [mine:worm], count: 2, worth: 1.2, at: [mine:worm-cast], says: ["They eat tin and leave rock, which is the wrong way round."]}
  - {grade: 8, up_to: 10, cull: [mine:slater], count: 3, worth: 0.7, at: [mine:drowned-road], says: [They are in the pump again. Take piercing arrows.]}
  - {grade: 8, up_to: 10, cull: [mine:widow], worth: 2, at: [mine:silk-loft], says: [She has been widowed again.]}
  - {grade: 9, up_to: 10, cull: [mine:amber-man], count: 2, worth: 1.6, at: [mine:amber-pool], says: [Their families would like them to stop.]}

  # Deliveries
  - grade: 3
    up_to: 10
    bring: [gear:bomb, gear:eyebright]
    at: [mine:crosscut]
    worth: 1.1
    says: [Put it on the shelf. Put it. Do not toss it.]
