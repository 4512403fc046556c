# Every blow is a good hit, so that a walk-through can count its damage.
# The tests of the chances leave this file out.
melee: {hit: 100, ability: 100, evade: 0, parry: 0, good: 100, critical: 0}
archery: {aim: 0}
hazards: {fire_damage: 10}
