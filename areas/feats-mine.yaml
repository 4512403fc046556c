# Feats of Wheal Prudence.
area: feats-mine
name: Feats of the mine
optional: true

feats:
  - id: overlooker
    name: Overlooked
    goal: Kill the Overlooker, in the mine (skill 70).
    if: killed("mine:overlooker") or done("mine:overlooker")
    text: It has been entered in the book as an accident.
    title: the Unsupervised
  - id: count
    name: All Up
    goal: Finish As Many Up As Down, Mrs Oake's quest at the mine.
    if: done("mine:count")
    text: The count is right, for the first time since spring.
    title: the Lamp-bearer
