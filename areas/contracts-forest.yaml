# The notice board's work in the forest.
area: contracts-forest
name: Contracts in the forest
optional: true
unlisted: true

contracts:
  # Named beasts
  - grade: 1
    slay: [forest:rat, forest:hog, forest:adder, forest:magpie]
    at: [forest:coppice, forest:fork]
    worth: 1.6
    says:
      - It has had the washing twice, and the second time I was in it.
      - The children have been feeding it, and it has begun to collect.
      - Answers to its name, but only with violence.
  - grade: 2
    up_to: 3
    slay: [forest:badger, forest:stag, forest:poacher]
    at: [forest:north-bank, forest:beeches, forest:gibbet]
    worth: 1.8
    says:
      - Failed to appear on three summonses, and ate the fourth. By order, the verderer.
      - My husband went to reason with it. I should like the hat back.
  - grade: 3
    up_to: 5
    if: skill("tree") >= 15
    slay: [forest:goshawk, forest:owl]
    at: [forest:beech-fork]
    worth: 2
    says: [It sits by the spile and charges the tappers a finger a gill.]
  - grade: 4
    up_to: 10
    slay: [forest:dire-wolf, forest:bear, forest:thorn]
    at: [forest:scree, forest:fir, forest:chapel]
    worth: 1.8
    says:
      - The burners have stopped going that way, and so has the path.
      - It was here before the forest, and says so.
      - The last three who took this notice down are asked to return it, if able.

  # Culls
  - {grade: 1, cull: [forest:rat], count: 3, worth: 0.7, at: [forest:sawpit], says: ["They have eaten the sawyer's dinner, and started on the saw."]}
  - {grade: 1, cull: [forest:hog], count: 2, at: [forest:pannage], says: [They were mine once. Tell them that I said they could have come home.]}
  - {grade: 1, cull: [forest:adder], worth: 1.2, at: [forest:bracken], says: ["Wanted by the bracken cutters, who work barefoot and would like to go on."]}
  - {grade: 1, cull: [forest:magpie], worth: 1.4, at: [forest:elm-fork], says: [It has my wedding ring. I do not want the ring back; I want it to know how that feels.]}
  - {grade: 1, up_to: 2, cull: [forest:badger], count: 2, at: [forest:sett], says: [The road is being dug from underneath faster than we can mend it from on top.]}
  - {grade: 2, cull: [forest:boar], worth: 1.5, at: [forest:wallow], says: ["Half the wallow is on my front door, and I live in town."]}
  - {grade: 2, up_to: 3, cull: [forest:poacher], count: 2, at: [forest:bled-oaks], says: ["Persons found boring an oak may be bored in their turn. By order, the verderer."]}
  - {grade: 2, up_to: 3, cull: [forest:stag], worth: 1.3, at: [forest:lawn], says: [The Slack Rope has had venison on the slate since spring. It is time that it was true.]}
  - {grade: 3, cull: [forest:wolf], count: 2, at: [forest:ride], says: [They have learnt what time the carrier comes.]}
  - {grade: 3, up_to: 4, cull: [forest:foreman], worth: 1.3, at: [forest:camp], says: [There is always another foreman. The tappers would like it to be another one.]}
  - {grade: 4, up_to: 5, cull: [forest:dire-wolf], worth: 1.2, at: [forest:old-wood], says: [You will take it for a mossy log. It is counting on that.]}
  - {grade: 4, up_to: 5, cull: [forest:bear], worth: 1.2, at: [forest:windthrow], says: ["Eleven hives. I am not angry, I am just offering money."]}
  - {grade: 5, up_to: 7, cull: [forest:spider], count: 2, at: [forest:dell], says: [The way to the great fir is to be kept clear of anything that wraps people.]}
  - {grade: 5, up_to: 7, cull: [forest:thorn], at: [forest:thorns], says: [The hedge was forty yards further off on Monday.]}
  - {grade: 6, up_to: 10, cull: [forest:mossback], worth: 1.6, at: [forest:cave], says: [This is the tenth summons. You need not read it to him.]}

  # Deliveries
  - grade: 1
    bring: [gear:acorn, gear:chalk, haven:eel-pie]
    at: [forest:elm-fork]
    worth: 0.9
    says: ["My brother has gone up the elm after an argument, and is prepared to wait."]
  - grade: 2
    up_to: 10
    if: skill("tree") >= 15
    bring: [gear:acorn, gear:antidote]
    at: [forest:beech-fork]
    worth: 0.8
    says: [Leave it in the tappers' bucket. One of them is always up there and cannot be got down.]
