name: Legion Fang
type: worx-mob
icon: spartan
tint: red
system:
  description: |-
    A fang is the smallest unit in the army of the Realm, the empire at the centre of the world. These five soldiers have eaten, marched and drilled together for years.

    *An addition of this project.*
  threat: 4
  members:
    value: 5
    max: 5
  sense: 3
  arms: Long spears
  damage:
    shock:
      plus: 1
    killing:
      byWidth: true
      plus: 1
