name: Dragonblooded
type: world-exaltation
icon: dragon-spiral
tint: green
system:
  summary: An heir of the Empire, with an element for blood.
  description: >-
    Meant as officers and courtiers to the Solars, the Dragonblooded went on to found the Empire, which
    tolerates no other Exalt. Descent from the Five Elemental Dragons makes them more practical and worldly
    than other Exalts. But each has an element in the blood, with a Power that aids them and a Nature that
    can overwhelm them.
  accents: [green, red, blue, white, black]
  gift:
    label: Power
    suggestions: [Wind and lightning, Stone and mountain, Flame and heat, Tide and rain, Root and thorn]
  flaw:
    label: Nature
    suggestions: [Scatter everything, Never yield, Consume, Wear down and drown, Overgrow]
  excellency: When your Power aids you
  curse: Your Nature rules you
  curseEnd: It lasts until it has cut one of your ties to civilised life.
