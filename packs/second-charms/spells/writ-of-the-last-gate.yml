name: Writ of the Last Gate
type: spell
icon: evil-tower
tint: green
system:
  description: >-
    In the five days that belong to no year, you call on a soul of the world's makers. It may be a sea, a
    street or a piece of music. Choose the site with that in mind.


    Summon one demon of any circle from your grimoire. If you win a contest of wills, it serves you for a
    year and a day, or for one task.
  circle: 3
  cost: { motes: 40, willpower: 3 }
  target: One demon of any circle
  duration: A year and a day, or one task
  summons: demon
