# Feats of the sea cliffs.
area: feats-cliffs
name: Feats of the cliffs
optional: true

feats:
  - id: spout
    name: In Time for Tea
    goal: Climb Back by Teatime, on the sea cliffs.
    if: climbed("cliffs:spout") or done("cliffs:teatime")
    text: You are in the same book as the baker's mother.
    title: the Punctual
  - id: crumble
    after: spout
    name: While Stocks Last
    goal: Climb the Crumble, in any week.
    if: climbed("cliffs:front-street")
    text: Nobody will ever repeat it, since it will not be there.
    title: the Last Resident
  - id: last-word
    after: spout
    name: The Last Word
    goal: Climb the Last Word, to the eyrie.
    if: climbed("cliffs:eyrie") or flag("cliffs:had-the-last-word")
    text: There is nothing to add.
    title: the Unanswerable
  - id: every-route
    after: spout
    name: The Whole Coast
    goal: Climb the Nursery, Back by Teatime, Whitewash, Parson's Sidle and the Last Word.
    if: climbed("cliffs:nursery-top") and climbed("cliffs:spout") and climbed("cliffs:fulmar-terrace") and climbed("cliffs:stack-landing") and climbed("cliffs:eyrie")
    text: You have run out of cliff, and must wait for the sea to make more.
    title: the Cragsman
  - id: false-light
    name: Lights Out
    goal: Finish A False Light, the keeper's quest on the cliffs (skill 65).
    if: done("cliffs:false-light")
    text: Several hundred sailors will never know that they owe you anything.
    title: the Lamplighter
