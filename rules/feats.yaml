# Feats and titles. The feats themselves are in the area files. See docs/feats.md.
feats:
  deeds: [contract, gather, make, salvage, sale, purchase, oak-gift, raid, raid-won, duel-win, clan]
  listed: 8
