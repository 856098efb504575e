name: The Ground Takes Sides
type: reincarnated-power
icon: quake-stomp
tint: white
system:
  description: >-
    You stamp, and the earth closes over your enemies' ankles. For a round, as many targets as 1 + your
    Essence are held in place with −1 Evasion and Soak. It fails on anyone whose Evasion is higher than your
    Essence + Earth. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Terrestrial
  cost: { motes: 4 }
  activation: simple
  mostTargets: 1
  targetsAddEssence: true
  resistedBy: evasion
  minimums: [{ ability: Earth, rating: 2 }]
  effects:
    - { kind: hold }
    - { kind: exposed, amount: 1 }
