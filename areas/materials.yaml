# What is gathered and salvaged. No shop buys any of it, so that a new character can make no coin by it.
area: materials
name: Materials

items:
  # From trees
  sap:
    name: a gill of sap
    keywords: [sap, gill]
    description: It is the colour of strong tea, and gives just enough light to find the cork by.
    weight: 0.1
  resin:
    name: a tear of resin
    keywords: [resin, tear]
    description: The tree took nine years to weep it. Warmed, it will stick anything to anything, beginning with the fingers.
    weight: 0.1
  heartsap:
    name: a bead of heartsap
    keywords: [heartsap, bead]
    description: It rises only to the last yard of the oldest trees. Held to the ear, it has a pulse.
    weight: 0.1

  # From ledges
  feather:
    name: a gull's feather
    keywords: [feather, gull]
    description: Grey, with a black tip. Fletchers want the left wing, and gulls seem to know it.
    weight: 0
  quill:
    name: a falcon's quill
    keywords: [quill, falcon]
    description: It is barred like a tabby, and stiff enough to pick a lock.
    weight: 0
  plume:
    name: a storm plume
    keywords: [plume, storm]
    description: Nobody has seen the bird. The barbs stand on end an hour before thunder.
    weight: 0

  # From the bottom of ropes
  ore:
    name: a lump of ore
    keywords: [ore, lump]
    description: It looks like any other stone until you pick it up.
    weight: 0.2
  silver:
    name: a twist of wire silver
    keywords: [silver, wire, twist]
    description: It grows out of the rock in curls, like something that needs a haircut.
    weight: 0.1
  star-iron:
    name: a nugget of star-iron
    keywords: [star-iron, star, iron, nugget]
    description: It fell before there was a sea, and has been sinking ever since. It is still slightly warm.
    weight: 0.2

  # From salvage
  scrap:
    name: a handful of scrap
    keywords: [scrap, handful]
    description: Rivets, buckles and ends of strap, each of which was once the most important part of something.
    weight: 0.1
