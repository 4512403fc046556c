# The notice board's work in the downs.
area: contracts-downs
name: Contracts in the downs
optional: true
unlisted: true

contracts:
  # Named beasts
  - grade: 2
    up_to: 3
    slay: [downs:crow, downs:hare, downs:ram]
    at: [downs:barn-yard, downs:dewpond, downs:tower-foot]
    worth: 1.8
    says:
      - It has seen off two dogs, a scarecrow and the tithe man.
      - Rusk Farm will pay, and would prefer not to discuss how it came by the name.
  - grade: 3
    up_to: 6
    slay: [downs:bustard, downs:scout]
    at: [downs:ditch, downs:horse, downs:chalk-pit]
    worth: 1.8
    says: ["Seen on the skyline every evening, a little nearer."]
  - grade: 4
    up_to: 10
    slay: [downs:mantis, downs:salamander, downs:dust-devil]
    at: [downs:chalk-pit, downs:sandbank, downs:horse]
    worth: 1.7
    says:
      - The fire-watch has rung for it so often that the bell has a note for it.
      - It mowed the long acre in a night. We would not mind, but it was not ripe, and the mowers were in it.
  - grade: 6
    up_to: 10
    slay: [downs:outrider, downs:sergeant, downs:bowman]
    at: [downs:stone, downs:forecourt]
    worth: 2
    says:
      - Has been told that the war is over, and wants it in writing from somebody who is dead.
      - Absent from its grave without leave.

  # Culls
  - {grade: 1, up_to: 2, cull: [downs:crow], worth: 1.3, at: [downs:firebreak], says: [They carry embers to see what will happen.]}
  - {grade: 1, up_to: 2, cull: [downs:hopper], count: 6, worth: 0.3, at: [downs:barley], says: [Six will make no difference. I shall feel better.]}
  - {grade: 2, up_to: 3, cull: [downs:hare], worth: 1.2, at: [downs:warren], says: [It has had my eldest down twice. Keep your guard up.]}
  - {grade: 3, cull: [downs:ram], worth: 1.2, at: [downs:fold], says: ["He has not been the same since the fire, and he was not nice before."]}
  - {grade: 3, up_to: 4, cull: [downs:dog], count: 3, worth: 0.6, at: [downs:lynchets], says: [They still round things up. It is what they do next.]}
  - {grade: 3, up_to: 4, cull: [downs:bustard], worth: 1.2, at: [downs:drove], says: [It will not let the drovers by without a display.]}
  - {grade: 4, up_to: 5, cull: [downs:mantis], count: 2, at: [downs:orchard], says: [The apples are coming down in halves.]}
  - {grade: 4, up_to: 5, cull: [downs:salamander], worth: 1.3, at: [downs:gorse], says: [The fire-watch pays for each one put out.]}
  - {grade: 5, up_to: 6, cull: [downs:reaver], count: 3, worth: 0.8, at: [downs:camp], says: [They have had the hay. Next it will be whatever was going to eat it.]}
  - {grade: 5, up_to: 7, cull: [downs:dust-devil], worth: 1.1, at: [downs:dry-valley], says: [That is my topsoil that it is wearing.]}
  - {grade: 6, up_to: 10, cull: [downs:pikeman], count: 4, worth: 0.4, at: [downs:field-3-1], says: [The ploughman has asked for a corner to be cleared by Thursday.]}
  - {grade: 6, up_to: 10, cull: [downs:bowman], count: 2, worth: 1.2, at: [downs:field-2-4], says: [Their overs are landing in the turnips.]}
  - {grade: 7, up_to: 10, cull: [downs:sergeant], count: 2, worth: 1.2, at: [downs:field-2-2], says: ["Without the sergeants, it is hoped that the rest will lie down."]}
  - {grade: 7, up_to: 10, cull: [downs:outrider], worth: 1.3, at: [downs:avenue], says: [He has a message for the Marshal. Nobody wants it to arrive.]}
  - {grade: 7, up_to: 10, cull: [downs:guard], worth: 1.3, at: [downs:passage], says: [The Antiquarian Society would like to get past the door.]}
  - {grade: 8, up_to: 10, cull: [downs:marshal], worth: 2.2, at: [downs:chamber], says: [He is planning a spring offensive. He always is.]}

  # Deliveries
  - grade: 1
    bring: [gear:sap-tea, gear:antidote, haven:eel-pie]
    at: [downs:fold]
    worth: 0.8
    says: ["For the shepherd, who has not been into town since he counted it and fell asleep."]

  # Fields, which will not burn once it rains
  - grade: 1
    up_to: 6
    burn: [downs:stubble, downs:barley, downs:warren]
    worth: 1.2
    says: [To be burnt off before the rain. Stand upwind. The last man did not ask what that meant.]
  - grade: 6
    up_to: 10
    burn: [downs:field-1-1, downs:field-1-2, downs:field-1-4, downs:field-1-5, downs:field-2-1, downs:field-2-5]
    count: 3
    worth: 0.4
    says: [The fire-watch wants a break along the near side before the rain. One arrow should do it if the wind is right.]
