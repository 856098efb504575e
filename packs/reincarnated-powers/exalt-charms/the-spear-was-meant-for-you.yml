name: The Spear Was Meant for You
type: reincarnated-power
icon: spear-hook
tint: red
system:
  description: >-
    It hardly matters how you hold the weapon, since the wound is already on file. Make this attack with
    your dots in Battles, if they are more than those of the usual Ability. You lose no dice for lacking a
    specialty. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Sidereal
  cost: { motes: 3 }
  activation: supplemental
  rolls: attack
  minimums: [{ ability: Battles, rating: 2 }]
  effects:
    - { kind: swap, text: "Battles" }
    - { kind: anySpecialty }
