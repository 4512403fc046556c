# The terms that every charter starts from. Each area's own are in charters.yaml.
builders:
  uses: [gear]
  limits:
    # For one player in an hour.
    coin: 5000
    toll: 500
    # For one item.
    damage: 24
    blast: 40
    heal: 60
    effects: 2
    smoke: 20
    aids: 40
    arrows: 30
    slots: 4
    stats: 30
    health: 20
    sap: 20
    sap_regen: 1
    attack: 10
    defense: 12
    move_speed: 10
    attack_speed: 10
    accuracy: 10
    poison_resist: 20
    fire_resist: 20
    blunt: 15
    strength: 5
    dexterity: 5
