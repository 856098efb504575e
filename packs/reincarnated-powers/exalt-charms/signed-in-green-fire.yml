name: Signed in Green Fire
type: reincarnated-power
icon: quill-ink
tint: brass
system:
  description: >-
    You grant a wish, and the price writes itself on the asker's heart. A willing target swears to your
    terms, which become a full Intimacy of theirs. In return they add 2 dice to every roll for the day. _Our
    addition._
  source: exaltCharm
  tier: greater
  lineage: Infernal
  cost: { motes: 6 }
  activation: simple
  oncePer: day
  mostTargets: 1
  minimums: [{ ability: Cecelyne, rating: 3 }]
  effects:
    - { kind: oath }
    - { kind: dice, amount: 2, on: targets, lasts: day }
