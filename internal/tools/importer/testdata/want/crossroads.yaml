# Imported from nowhere: it joins the zones that nothing else leads to.
area: crossroads
name: The Crossroads
about: >-
  Ways to the lands that no road reaches. From The Ferry Chapel, go by the crossroads.
rooms:
  crossroads:
    name: The Crossroads
    description: >-
      Stone arches stand along an old road, each with a name cut over it. Type one to go through.

      `zone arch`: Zone 42.
    ground: stone
    haven: true
    no_npcs: true
    exits:
      zone arch: {to: 'zone-42:withy-bed', back: crossroads}
      out: {to: 'eelmarket:ferry-chapel', back: crossroads}
