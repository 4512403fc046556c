# Gathering, recipes and salvage. The spots and recipes themselves are in the area files.
crafts:
  skills: [sword, mace, dagger, unarmed, archery]
  gather_time: 5s
  make_time: 5s
  salvage_time: 2s
  precious: 1000
