name: Sip of the Last Breath
type: reincarnated-power
icon: vampire-dracula
tint: blood
system:
  description: >-
    You lean close in the press, and breathe in as they breathe out. If this attack reaches its target's DV,
    they lose 3 Peripheral motes and you regain 4. A foe who has no motes loses 3 Impulse instead. _Our
    addition._
  source: exaltCharm
  tier: lesser
  lineage: Abyssal
  cost: { motes: 1 }
  activation: supplemental
  oncePer: scene
  rolls: attack
  effects:
    - { kind: drain, amount: 3, when: success }
    - { kind: motes, amount: 4, when: success }
