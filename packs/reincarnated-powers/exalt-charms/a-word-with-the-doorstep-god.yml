name: A Word with the Doorstep God
type: reincarnated-power
icon: shinto-shrine
tint: silver
system:
  description: >-
    Every well and threshold has its little god, and you know how each likes to be greeted. For the day it
    is a Fact that the spirits here owe you a courtesy, and you can roll that Fact at 3 dots. For the scene
    they put in a good word: make social actions with your dots in Spirits, if those are more. _Our
    addition._
  source: exaltCharm
  tier: lesser
  lineage: Lunar
  cost: { motes: 4 }
  activation: simple
  oncePer: day
  rolls: influence
  minimums: [{ ability: Spirits, rating: 1 }]
  effects:
    - { kind: fact, lasts: day, text: "The small gods of this place owe {name} a courtesy." }
    - { kind: swap, lasts: scene, text: "Spirits" }
