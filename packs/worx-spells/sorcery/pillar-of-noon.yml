name: Pillar of Noon
type: worx-spell
icon: sunbeams
tint: green
system:
  description: >-
    A shaft of midday sun falls on a place that you can see, whatever the hour. Your first target takes width + 2 killing. Every target also takes 4 killing from the heat, which no armour stops.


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
