name: Hungry Metal
type: reincarnated-power
icon: bloody-sword
tint: blue
system:
  description: >-
    Your artifact drinks a little from each wound, and shares it with you. Whenever one of your Decisive
    Strikes hits, you regain 2 Peripheral motes and gain 1 Impulse. _Our addition._
  source: evocation
  tier: greater
  activation: permanent
  rolls: strike
  effects:
    - { kind: motes, amount: 2, when: success }
    - { kind: impulse, amount: 1, when: success }
