archery:
  range: 3
  high_ground: 1
  aim: accuracy - 10 * distance - 25 * pressed
  stray: 30
  refill: 1

# A new kind needs an entry here, and a quiver in an area that says `arrows: KIND`.
arrows:
  normal:
    about: Never runs out, and needs no quiver.
  poison:
    about: Poisons, unless resisted.
    effect: poison
    price: 1
  fire:
    about: Sets its target burning, unless resisted, and can set the ground alight.
    effect: burning
    ignites: 25
    price: 1
  blinding:
    about: Blinds for ${arrows.blinding.effect.duration}. A blind monster stops shooting.
    effect: blindness
    price: 1
  health-steal:
    about: Heals you by ${arrows.health-steal.heals}% of its damage.
    heals: 70
    price: 1
  sap-steal:
    about: Takes sap in place of health, and you gain ${arrows.sap-steal.keeps}% of it.
    saps: 300
    keeps: 75
    price: 1
  piercing:
    about: The only arrow that harms through ${on.shield a shield or |}a carapace.
    piercing: true
    price: 1
