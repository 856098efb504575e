name: Hail of Green Glass
type: worx-spell
icon: shard-sword
tint: green
system:
  description: >-
    The air in front of you sets like glass and bursts towards your foes. Your first target takes killing equal to the width. Every target also takes 2 killing from flying shards, which no armour stops.


    *An addition of this project.*
  magic: sorcery
  rank: 3
  skill: fight
  damage:
    killing:
      byWidth: true
    area: 2
    areaKills: true
