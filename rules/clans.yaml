clans:
  fee: 5000
  most: 200
  members: 50
  reserved: [admin, builder, chat, clan, gm, imm, immortal, mod, mods, moderator, staff, wiz, wizard]
  # Renown. Characters start with a weapon skill near 22, and a practice post teaches only to 30.
  seasoned: 35
  weekly: 1000
  kill: 1
  # Deeds that can be repeated for nothing, such as a sale to a friend, are left out.
  deeds: {contract: 10, raid: 25, oak-gift: 2, make: 1, duel-win: 10}
