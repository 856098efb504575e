name: Salt Pan Riders
type: reincarnated-foe
icon: cavalry
tint: brass
system:
  concept: "Fifty bows, and nowhere to hide"
  description: |
    They cross the white flats at noon, with their eyes blacked against the glare, and the mirage makes them
    look like five hundred. They take a tenth of every caravan, and give a receipt.

    **Wants.** Their tenth. They call it rent, since the wells are theirs.

    **Tactics.** They stay at Medium range and circle, building Impulse for one volley at the whole party.
    If anyone closes with them they Dash away. They never follow into broken ground.

    **Another way.** Challenge their chief to a race. Anyone who wins is a cousin, and cousins drink free.

    _Our addition._
  isLesser: true
  people: 50
  actions: 2
  figures: { health: 10, evasion: 4, soak: 1, resolve: 2, guile: 2, initiative: 4 }
  pools:
    - { name: Horn bows, dice: 7, isWeapon: true, damage: 2, isRanged: true }
    - { name: Lances, dice: 5, isWeapon: true, damage: 3 }
    - { name: Name the toll, dice: 6, isSocial: true }
    - { name: Find water, dice: 8 }
  intimacies:
    first: { text: "Nobody dies of thirst on our salt, not even an enemy." }
items:
  - name: Born in the Saddle
    type: reincarnated-power
    icon: horse-head
    tint: brass
    system:
      description: |
        They steer with their knees and shoot behind them. They Dash and Disengage without paying Impulse,
        and a Dash does not lower their DV.
      activation: permanent
      effects:
        - { kind: swift }
        - { kind: sureFooted }
  - name: Shade at Noon
    type: reincarnated-power
    icon: arrow-cluster
    tint: brass
    system:
      description: |
        Every bow is loosed at once, and for a moment it is cool. This Strike does its whole damage to each
        of its targets, in place of sharing it among them.
      activation: supplemental
      cost: { impulse: 2 }
      rolls: strike
      oncePer: scene
      effects:
        - { kind: sweep }
