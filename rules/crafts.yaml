# Gathering, recipes and salvage. The spots and recipes themselves are in the area files.
crafts:
  skills: [sword, mace, dagger, unarmed, archery]
  gather_time: 5s
  make_time: 5s
  salvage_time: 2s
  precious: 1000

help:
  crafts:
    synonyms: [crafting, materials, gathering, making]
    needs: make
    text: >
      The best materials are where it is hard to get to: up trees, out on
      ledges and down ropes. A room that has some says so, and you can `gather`
      there. Your share is your own, and comes back with time.


      `recipes` lists what you can `make`, and `recipes materials` says where
      to look. There is more as your skill with a weapon grows, up to equipment
      that is better than any shop's. `salvage` breaks up what you no longer want.
