name: Quarterstaff
type: worx-weapon
icon: bo
tint: silver
system:
  description: >-
    Six feet of hardwood, which stuns without killing. No gate guard takes away a pilgrim's walking stick.


    *An addition of this project.*
  damage:
    shock:
      byWidth: true
      plus: 2
