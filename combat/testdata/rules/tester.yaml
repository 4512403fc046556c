classes:
  tester:
    about: Deals 10 with blade or bow, wears no armour, and has every arrow.
    evade: 5
    strength: 100
    dexterity: 60
    kit:
      - range:blade
      - range:longbow
      - range:sash
      - range:harness
      - gear:fire-quiver
      - gear:poison-quiver
      - gear:blinding-quiver
      - gear:health-steal-quiver
      - gear:sap-steal-quiver
      - gear:piercing-quiver
