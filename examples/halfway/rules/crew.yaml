# Nobody fires anything inside a pressure hull, and there are lifts.
turn_off: [archery, shield, dash, climb, throw, set]

skills:
  hacking: {group: systems, about: "Talks locked panels round. Stand at one and type `hack`."}
  wrench: {group: fighting, attacks: [club, wallop]}
  stunner: {group: fighting, attacks: [jolt, sting]}
  unarmed: {group: fighting}
  tactics: {group: fighting}
  parrying: {name: blocking, group: fighting}
  anatomy: {name: weak points, group: fighting}
  sword: {hidden: true}
  mace: {hidden: true}
  dagger: {hidden: true}
  tree: {hidden: true}
  rock: {hidden: true}
  rope: {hidden: true}
  points: {hidden: true}

stats:
  defense: plating
  dexterity: reflexes
  blunt: {hidden: true}
  poison_resist: {hidden: true}
  fire_resist: {hidden: true}
  clearance: {about: "How far the station trusts you. Each point makes a panel easier to `hack`."}

slots:
  weapon: tool
  armour: suit
  hat: {hidden: true}
  hands: {hidden: true}
  feet: {hidden: true}
  implant: {count: 2}

classes:
  rigger:
    about: Keeps the hull on. Hits hard, and can lock a suit's joints to take a blow.
    strength: 70
    dexterity: 45
    evade: 5
    skills: {wrench: 28, unarmed: 20, tactics: 22, parrying: 24, anatomy: 15, hacking: 10}
    kit: [stores:wrench, stores:hardsuit]
    abilities: [brace]
  splicer:
    about: Gets on with machines, and knows just where to short one.
    strength: 40
    dexterity: 65
    evade: 10
    skills: {stunner: 24, unarmed: 12, tactics: 20, parrying: 16, anatomy: 28, hacking: 35}
    kit: [stores:stunner, stores:coverall]
    abilities: [overload]
  medic:
    about: Puts people back together, sometimes during the fight.
    strength: 50
    dexterity: 55
    evade: 8
    skills: {stunner: 22, unarmed: 16, tactics: 20, parrying: 20, anatomy: 24, hacking: 20}
    kit: [stores:stunner, stores:coverall]
    abilities: [suture]

abilities:
  brace:
    name: brace
    help: Locks a suit's joints for ${abilities.brace.effect.duration}, so that blows do less.
    aim: friend
    sap: 20
    cooldown: 15s
    effect: locked
    message: "{actor} [throw] the catches on {target's} suit."
  overload:
    name: overload
    help: Dumps your battery into a foe, which hurts it and slows it.
    sap: 20
    cooldown: 10s
    damage: 3d6+5
    effect: stuttering
    message: "{actor} [touch] two bare wires to {target}. The lights dip."
  suture:
    name: suture
    help: Closes your wounds, or a friend's.
    aim: friend
    sap: 20
    cooldown: 8s
    heal: 3d6+10
    message: "{actor} [run] a humming needle along the worst of {target's} wounds."

effects:
  locked: {name: locked solid, duration: 10s, stats: {defense: 30}, end: "{actor's} joints unlock."}
  stuttering:
    name: stuttering
    duration: 6s
    harmful: true
    stats: {attack_speed: -30}
    start: "{actor} [begin] to move in jerks."
