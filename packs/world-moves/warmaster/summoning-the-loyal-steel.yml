name: Summoning The Loyal Steel
type: move
icon: swords-power
tint: red
system:
  identifier: summoning-the-loyal-steel
  trigger: >-
    All weapons obey you. Any weapon that you want appears in your hand at once, and has your Immortal
    Weapon's qualities until you dismiss it.
  description: Take this if an endless armoury appeals to you more than one storied blade. It need not be conjuring. You might own a vast collection, or brawl so well that a ladle becomes a legend.
