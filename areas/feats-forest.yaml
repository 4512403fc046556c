# Feats of Cragwood.
area: feats-forest
name: Feats of the forest
optional: true

feats:
  - id: short-measure
    name: Full Measure
    goal: Finish Short Measure, the verderer's quest in the forest.
    if: done("forest:short-measure")
    text: You know who was buying, too. You have not decided what to do about that.
    title: the Verderer's Friend
  - id: mossback
    name: The Moss Gathers No More
    goal: Kill Old Mossback, at the far end of the forest (skill 60).
    if: killed("forest:mossback")
    text: Several things that lived on him are looking for somewhere else.
    title: the Woodsman
