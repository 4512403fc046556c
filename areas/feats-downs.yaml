# Feats of the downs.
area: feats-downs
name: Feats of the downs
optional: true

feats:
  - id: swale
    name: A Really Good One
    goal: Kill Jack Swale, on Beacon Hill (skill 45).
    if: killed("downs:swale") or done("downs:bonfire")
    text: Your eyebrows will grow back.
    title: the Singed
  - id: recall
    name: Stand Down
    goal: Finish Until the Recall, the shepherd's quest on the downs (skill 70).
    if: done("downs:recall")
    text: It is very quiet on Harrow Field. A lark is trying it out.
    title: the Bugler
