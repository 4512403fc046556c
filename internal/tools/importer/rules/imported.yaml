# The slots and the spells' effects that imported areas use.
slots:
  shield: {}
  cloak: {}
  neck: {count: 2}
  arms: {}
  wrist: {count: 2}
  ring: {count: 2}
  legs: {}
  held: {}
effects:
  magic-armour: {name: warded, duration: 10m, stats: {defense: 10}, start: "The air hardens around {actor}."}
  sanctuary: {name: in sanctuary, duration: 4m, stats: {defense: 25}, start: "A white glow settles on {actor}.", end: "The glow around {actor} dims."}
  blessing: {name: blessed, duration: 6m, stats: {accuracy: 10, attack: 5}}
  giant-strength: {name: mighty, duration: 6m, stats: {attack: 12, strength: 15}}
  haste: {name: hastened, duration: 3m, stats: {attack_speed: 20, move_speed: 30}}
  second-sight: {name: second-sighted, duration: 10m, grants: [true-sight]}
  infravision: {name: night-eyed, duration: 15m, grants: [dark-sight]}
  magic-veil: {name: veiled, duration: 5m, grants: [invisible], start: "{actor} [fade] from sight.", end: "{actor} [come] back into view."}
  flight: {name: flying, duration: 15m, grants: [floating], start: "{actor} [rise] from the ground.", end: "{actor} [sink] to the ground."}
  curse: {name: cursed, duration: 2m, harmful: true, stats: {attack: -10, accuracy: -10}, start: "A shadow falls on {actor}."}
  weakness: {name: weakened, duration: 30s, harmful: true, stats: {attack: -10}, start: "{actor} [sag]."}
  drowsiness: {name: drowsy, duration: 8s, harmful: true, grants: [rooted], stats: {attack_speed: -50}, start: "{actor} can barely stay awake."}
