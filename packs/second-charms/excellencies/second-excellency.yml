name: Second Excellency
type: charm
icon: laurels-trophy
system:
  description: >-
    Add successes to a roll of one Ability, at two motes each. When you defend with that Ability, each adds
    1 to your DV instead. Each counts as two dice against your dice cap.


    Put it on a sheet and choose its Ability there, or for a Lunar its Attribute.
  cost: { motes: 2, per: success }
  minTrait: 1
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: secondExcellency }
