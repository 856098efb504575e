name: Electrum
type: material
icon: gold-nuggets
tint: gold
system:
  description: >-
    Gold and silver, fused by the Essence that leaks from a broken manse. It is a weaker cousin of both
    orichalcum and moonsilver. Scavengers chip it out of First Age ruins. A handful of savants make their
    own by leaving coins in such places.


    It still hums near a flow of Essence. Whoever carries a thing of it adds 2 dice to find or study a
    manse, a demesne or a dragon line.


    *This quirk is this project's own.*
  tier: lesser
  family: electrum
  resources: 4
  quirk:
    when: to find or study a place of power
    effects: [{ kind: dice, value: 2 }]
