name: Howling Blood Ape Style
type: style
icon: gorilla
tint: red
system:
  abilities: [melee]
  description: >-
    Gangs and hired toughs need no teacher for this kind of brawling. Come in a pack, roar until the other
    side flinches, and hit whoever is bleeding or held down. There is nothing graceful in it, and its
    practitioners would be insulted to hear otherwise.
  otherNames: [Brutal Barbarian Style (in Creation)]
  formWeapons: Any; heavy and improvised ones are favourites
  bonuses:
    first: { kind: accuracy, value: 1, when: against a foe who is already hurt }
    second: { kind: defence, value: 1, when: against a foe whom your side has cowed }
    third: { kind: damage, value: 1, when: against a foe held by one of your allies }
  occasions: { third: foeHeldByAlly }
