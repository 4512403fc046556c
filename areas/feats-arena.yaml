# Feats of the drowned quarry.
area: feats-arena
name: Feats of the quarry
optional: true

feats:
  - id: champion
    name: Paid in Full
    goal: Kill Marl the Unpaid, in the quarry (skill 95).
    if: killed("arena:champion") or done("arena:trial-master")
    text: There is said to be a purse. There has always been said to be a purse.
    title: the Champion
