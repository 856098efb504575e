name: Greenwoods Skirmisher Style
type: style
icon: bow-arrow
tint: green
system:
  abilities: [ranged]
  description:
    "Forest folk feed themselves with a bow and whittle tomorrow's arrows by the fire. When soldiers
    come under the trees, they are hunted like any other large, noisy animal: one shot from the branches, and
    then only leaves where the archer was."
  formWeapons: Long bows, short bows, slings
  bonuses:
    first: { kind: dice, value: 1, when: to hunt game from hiding }
    second: { kind: dice, value: 1, when: to make ammunition out of what you can forage }
    third: { kind: success, value: 1, when: to break away once an attack of yours has landed }
  occasions: { third: disengagingAfterHit }
