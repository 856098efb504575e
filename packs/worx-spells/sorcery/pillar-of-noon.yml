name: Pillar of Noon
type: worx-spell
icon: sunbeams
tint: green
system:
  description: >-
    A shaft of midday sun falls on a place that you can see, whatever the hour. Your first target takes the
    full blow, and everyone else there is burned by the area dice.


    *An addition of this project.*
  magic: sorcery
  rank: 4
  skill: fight
  damage:
    killing:
      byWidth: true
      plus: 2
    area: 4
    areaKills: true
