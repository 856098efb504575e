name: Third Excellency
type: charm
icon: cycle
system:
  description: >-
    After a roll of one Ability, roll again and keep the better result. When you defend with that Ability,
    add half its dots to your DV instead. You cannot use this on the same roll as the other two
    Excellencies. It costs the Dragon-Blooded only 3 motes.


    Put it on a sheet and choose its Ability there, or for a Lunar its Attribute.
  cost: { motes: 4 }
  minTrait: 1
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: thirdExcellency }
