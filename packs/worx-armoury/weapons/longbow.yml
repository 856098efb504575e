name: Longbow
type: worx-weapon
icon: high-shot
tint: silver
system:
  description: |-
    Takes years to learn, and puts a shaft through mail.

    *An addition of this project.*
  ranged: true
  range: long
  damage:
    shock:
      plus: 1
    killing:
      byWidth: true
    pierce: 1
