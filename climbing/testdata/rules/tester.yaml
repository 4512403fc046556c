classes:
  tester:
    about: Carries 2 kg, and has 20 in each kind of climbing.
    evade: 5
    strength: 100
    dexterity: 50
    skills: {tree: 20, rock: 20, rope: 20}
    kit: [crag:blade, crag:longbow]
