name: A Thousand Lanterns on the River
type: reincarnated-power
icon: asian-lantern
tint: red
system:
  description: >-
    The air fills with drifting lights, and any of them might be you. For the scene you have +2 Evasion, and
    you Dash and Disengage for no Impulse. On the card of each roll against you, you may take 2 dice from
    the roller's next roll. _Our addition._
  source: technique
  tier: capstone
  cost: { motes: 8 }
  activation: simple
  duration: scene
  oncePer: day
  style: Paper Lantern Style
  prerequisite: Sudden Flare
  minimums: [{ ability: Athletics, rating: 5 }]
  effects:
    - { kind: evasion, amount: 2 }
    - { kind: swift }
    - { kind: hinder, when: struck }
