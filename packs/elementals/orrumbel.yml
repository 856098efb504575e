name: Orrumbel
type: demon
icon: rock-golem
tint: white
system:
  epithet: the Boundary Stones That Walk
  nature: elemental
  description: >-
    A mossy tortoise the size of a hay cart, with a milestone growing from its back. An orrumbel remembers
    every foot that ever crossed the ground where it lies, and who had the right to. Once a century it gets
    up and moves a yard, to correct an injustice. Magistrates dread being asked to take its evidence, which
    is complete.
  purpose: A witness to everyone who ever crossed a piece of ground.
  drawback: >-
    It will not cross a boundary without the owner's leave, and it goes by who owned the land first.
  uses: [craft, courts]
  enlightenment: 2
  physical: 6
  social: 2
  mental: 4
  styles:
    - { id: style1, name: Has Always Been Here Style, attribute: physical, rating: 9 }
    - { id: style2, name: Deposition of the Soil Style, attribute: mental, rating: 11 }
  arms:
    - name: Slow beak
      speed: 6
      accuracy: -1
      defence: -1
      rate: 1
      modes:
        - { damage: 6, kind: bashing }
  armour: { name: Shell of bedrock, soak: 11 }
  urge: Put every border back where it belongs.
  threats:
    - { label: "Lie down on your foot and consider the matter", harm: 2 }
    - { label: "Testify that your house is on a stranger's land" }
    - { label: "Raise a wall along a border that nobody remembers" }
  charms:
    - name: Ask the Ground
      text: >-
        It names everyone who has stood on a spot, and what they weighed. It gains 3 dice to track one of
        them.
      bonus: 3
      bonusScope: mental
    - name: Trespasser's Mile
      text: >-
        To anyone it has warned off, each step on the land is as tiring as a hundred.
      resist: Physical
      cases: [{ difficulty: 3, willpower: 2 }]
      penalty: 2
      scope: physical
items:
  - { name: What Was Agreed Stays Agreed, type: principle, icon: inner-self, system: { rating: 5 } }
  - { name: Fondness for Lichen, type: principle, icon: inner-self, system: { rating: 2 } }
