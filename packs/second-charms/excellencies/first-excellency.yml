name: First Excellency
type: charm
icon: rolling-dices
system:
  description: >-
    Add dice to a roll of one Ability, at one mote for each die, up to your dice cap. Dragon-Blooded get two
    dice for each mote. When you defend with that Ability, roll the dice that you buy, and add their
    successes to your DV.


    Put it on a sheet and choose its Ability there, or for a Lunar its Attribute.
  cost: { motes: 1, per: die }
  minTrait: 1
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: firstExcellency }
