name: Writ of the Last Gate
type: spell
icon: evil-tower
tint: green
system:
  description: >-
    In the five days that belong to no year, you call on a soul of the world's makers. It may be a sea, a
    street or a piece of music. Choose the site with that in mind.
  circle: 3
  cost: { motes: 40, willpower: 3 }
  target: One demon of any circle
  duration: A year and a day, or one task
  summons: demon
