# The notice board's work in Haven.
area: contracts-haven
name: Contracts in Haven
optional: true
unlisted: true

contracts:
  # A first climb
  - {grade: 1, bring: [gear:piton, gear:sapfruit, haven:eel-pie], worth: 0.7, at: [haven:crown], says: [The lookout has dropped his. Please do not ask who on.]}

  # What must be climbed for
  - {grade: 1, up_to: 3, bring: [materials:feather], count: 3, worth: 0.7, at: [haven:fletcher], says: [The goose is on strike.]}
  - {grade: 2, up_to: 5, if: 'skill("tree") >= 15', bring: [materials:sap], count: 2, worth: 0.8, at: [haven:vats], says: ["Wild will do. Do not tell the oak."]}
  - {grade: 3, up_to: 6, if: 'skill("rope") >= 15', bring: [materials:ore], count: 2, at: [haven:smithy], says: [The carter has been on his way since the thaw.]}
  - {grade: 5, up_to: 10, if: 'skill("tree") >= 45', bring: [materials:resin], count: 2, at: [haven:bowyer], says: ["Clear, and with nothing in it that used to have legs."]}
  - {grade: 5, up_to: 10, if: 'skill("rock") >= 45', bring: [materials:quill], count: 2, worth: 1.2, at: [haven:bank], says: [The clerks will not write large sums with anything else.]}
  - {grade: 6, up_to: 10, if: 'skill("rope") >= 45', bring: [materials:silver], count: 2, worth: 1.2, at: [haven:outfitter], says: [For a waistcoat. The customer knows who he is.]}

  # What must be made from that
  - {grade: 1, up_to: 6, bring: [crafts:fall-charm], worth: 2, at: [haven:chandler, haven:inn], says: ["For a friend, who is not at all nervous."]}
  - {grade: 2, up_to: 7, if: 'skill("tree") >= 15', bring: [crafts:candle], count: 2, at: [haven:inn, haven:roots], says: [The last lot were eaten.]}
  - {grade: 3, up_to: 10, if: 'skill("tree") >= 15', bring: [crafts:cordial], worth: 1.8, at: [haven:north-gate, haven:crown], says: ["For the watch, against the damp. It has been very damp."]}
  - {grade: 3, up_to: 10, if: 'skill("rope") >= 15', bring: [crafts:ring-piton], count: 2, at: [haven:ropewalk], says: [The class is to be shown what a bad one looks like. No offence.]}
  - {grade: 4, up_to: 10, if: 'skill("tree") >= 15', bring: [crafts:pitch-quiver], worth: 2.8, at: [haven:east-gate], says: ["For the fire-watch, who say that it is for fighting fire with."]}
  - {grade: 5, up_to: 10, if: 'skill("rope") >= 15', bring: [crafts:bodkin-quiver], worth: 3.4, at: [haven:low-gate], says: [Something with a shell has been trying the latch.]}
