name: Paper Gives, Flame Stays
type: reincarnated-power
icon: lantern-flame
tint: red
system:
  description: >-
    The blow crumples your sleeve and finds nobody much inside it. Take 2 less damage from one attack, and
    drift one range band away. _Our addition._
  source: technique
  tier: lesser
  cost: { motes: 2 }
  activation: reflexive
  rolls: attack
  style: Paper Lantern Style
  prerequisite: Moth Circles the Lamp
  minimums: [{ ability: Athletics, rating: 2 }]
  effects:
    - { kind: soften, amount: 2 }
    - { kind: move, amount: 1, on: self, when: struck }
