name: Daiklave of Conquest
type: artifact
icon: shining-sword
tint: gold
system:
  rating: 5
  form: weapon
  description: >-
    The Old Realm made these for its finest Dawn Caste generals, and two are known to survive. This one came
    out of a tomb in the Deep South; an Exalt named Arianna dug it up and gave it to her companion Dance. It
    fights as any orichalcum daiklave does, but it was meant to be seen: drawn, it sheds a light that armies
    follow or run from. It has three sockets for hearthstones, one in each face of the blade and one in the
    pommel.


    *From the Exalted Past campaign. Its rating and legendary qualities are this project's own.*
  material:
    name: Orichalcum
    tier: magical
    family: orichalcum
    kin: [solar]
    melee: { accuracy: 1, defence: 1, rate: 1 }
    ranged: { accuracy: 1, damage: 1, range: 50 }
    armour: { lethal: 2, bashing: 2, hardness: 1 }
  motes: 10
  exalts: [solar]
  castes: [Dawn]
  sockets: 3
  weapon:
    line: { speed: 5, accuracy: 2, damage: 5, defence: 2, rate: 3, overwhelming: 2 }
  qualities:
    - The bravest enemies flinch when it leaves the sheath
    - An army that can see it will not break
  powers:
    dread:
      name: Unsheathed Dread
      mode: switched
      description: >-
        While the blade is bare, enemies within 10 yards must roll Valour at difficulty 2, or run. Any who
        stay lose attack dice equal to the bearer's Valour, whomever they attack.
      test: { virtue: valour, difficulty: 2, yards: 10 }
      effects:
        - { kind: accuracy, value: -1, per: valour, who: foes, rolls: attack }
    banner:
      name: Banner of Victory
      mode: switched
      description: >-
        While the bearer fights with it, every soldier within a mile feels which way the day is going.
        Allies gain a die in combat and a success on Valour rolls. Enemies lose a die in combat, and their
        Valour rolls are 1 harder. Bystanders and neutral troops feel nothing.
      effects:
        - { kind: dice, value: 1, who: allies, rolls: combat }
        - { kind: success, value: 1, who: allies, rolls: valour }
        - { kind: dice, value: -1, who: foes, rolls: combat }
        - { kind: difficulty, value: 1, who: foes, rolls: valour }
  secrets: "@artifact-secrets/daiklave-of-conquest"
