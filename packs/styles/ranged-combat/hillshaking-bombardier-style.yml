name: Hillshaking Bombardier Style
type: style
icon: catapult
tint: green
system:
  abilities: [ranged]
  description: >-
    This is the craft of aiming siege engines, which is mostly arithmetic. The bombardier takes a scout's
    report, works out the arc on a slate, bullies a crew into position and then removes a wall that is too
    far off to see clearly. Sieges end when such people arrive.
  formWeapons: "Siege engines: cannon, ballistae, catapults"
  bonuses:
    first: { kind: dice, value: 1, when: to set up an engine in a hurry }
    second: { kind: dice, value: 1, when: to work out range and elevation }
    third: { kind: success, value: 1, when: against fortifications or foes who have dug in }
  occasions: { third: foeInCover }
