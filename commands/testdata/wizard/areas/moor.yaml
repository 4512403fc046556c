area: moor
name: The Moor
pvp: true
rooms:
  heath: {name: Open heath, description: The wind blows., npcs: [boar]}
npcs:
  boar: {name: a boar, keywords: [boar], description: It bristles., behaviour: defensive, damage: 1d2, stats: {health: 5000}}
