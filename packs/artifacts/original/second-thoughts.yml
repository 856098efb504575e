name: Second Thoughts
type: artifact
icon: high-shot
tint: silver
system:
  rating: 4
  form: weapon
  description: >-
    A moonsilver bow that is never quite the same curve twice. A Lunar made it after killing the wrong
    brother. Its arrows may be called back at any time before they strike, and they resent it.


    *Original to this project.*
  material:
    name: Moonsilver
    tier: magical
    family: moonsilver
    kin: [lunar]
    melee: { accuracy: 2, defence: 2 }
    ranged: { accuracy: 1, range: 100 }
    liftsMobility: true
  motes: 7
  exalts: [lunar, solar]
  sockets: 2
  weapon:
    ranged: true
    line:
      speed: 6
      accuracy: 1
      damage: 4
      defence: 0
      rate: 2
      range: 300
      overwhelming: 2
      hands: 2
      strength: 2
    upgrade: { rate: 1 }
  qualities: [Its arrows turn corners, It never kills anyone its bearer would have spared]
  powers:
    again:
      name: The Arrow Reconsiders
      mode: situational
      description: >-
        An arrow that misses comes round again. Add three dice to your attack on a target that your last
        shot missed.
      effects:
        - { kind: accuracy, value: 3, rolls: attack }
    mercy:
      name: Stayed Hand
      description:
        After damage is rolled, you may leave the target with one health level and an arrow hanging an
        inch from their eye.
  charms:
    waiting:
      name: Shot Left Waiting
      motes: 5
      willpower: 1
      minimums: Ranged 4, Essence 3
      type: Simple
      keywords: Combo-OK, Obvious
      duration: One day
      prerequisites: None
      description:
        Loose an arrow and name a circumstance. The arrow circles out of sight until that comes to pass
        within range of where you stood, then attacks with the roll you make now.
  secrets: "@artifact-secrets/second-thoughts"
