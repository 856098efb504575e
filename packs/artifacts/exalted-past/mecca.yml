name: Mecca, the Lissome Halo of Golden Annihilation
type: artifact
icon: winged-sword
tint: gold
system:
  rating: 5
  form: weapon
  description: >-
    The most celebrated sword of the First Age: a grand daiklave of orichalcum, inlaid with moonsilver and
    every colour of jade, whose ornament alone would buy kingdoms. The Guiding Hand that Smite, Zenith and
    Proctor of the Deliberative, ended the Primordial War with it. The marks of that stroke are still on the
    blade, and a great enough swordsman can read them. It has a socket at its middle and another by the point.


    The blade stores Essence, and gives its bearer one personal mote for every two that it spends. These
    motes cannot be committed. It regains 10 an hour in direct sun, plus what its hearthstones yield, and
    otherwise 1.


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
  personal: true
  upgradeNeedsKin: true
  sockets: 2
  reservoir: { motes: 100, perStoneDot: 10, exchange: 2, sunlit: 10, shaded: 1 }
  weapon:
    weight: heavy
    tags: { piercing: true, reach: true }
    line:
      speed: 5
      accuracy: 3
      damage: 13
      defence: 2
      rate: 2
      overwhelming: 4
      strength: 3
      hands: 2
    upgrade: { speed: -1, strength: -1, hands: -1 }
  qualities:
    - It sears whatever does not belong in Creation
    - No outside power can twist its bearer's mind or shape
    - Its truest stroke cannot miss
  powers:
    holy:
      name: Holy Annihilation
      mode: situational
      needsAttunement: false
      description:
        A hit on a creature of the Wyld, Malfeas, the Underworld or Oblivion also inflicts aggravated
        levels that cannot be soaked. They are separate from the blow, and need a defence of their own.
      effects:
        - { kind: unsoakable, value: 1, per: conviction, rolls: attack }
    halo:
      name: Hardened Halo
      mode: switched
      description:
        "While the bearer's anima flares, it is cover against everything: weapons, spirits and magic that
        works on the mind. It does not add to a shield or other cover."
      effects:
        - { kind: cover, value: 2 }
    inviolate:
      name: Inviolate Bearer
      description:
        A perfect defence against Wyld taint, possession, Shaping, unnatural mental influence and the
        Fair Folk's feeding.
      effects:
        - { kind: wardsMind }
        - { kind: wardsShaping }
  charms:
    palisade:
      name: Eight Direction Orichalcum Palisade
      perfect: parry
      amount: 2
      minEssence: 5
      motes: 8
      willpower: 1
      minimums: Melee 7 with this sword, Essence 5
      type: Reflexive (Step 2)
      keywords: Combo-OK, Obvious, Perfect
      duration: 2 ticks
      prerequisites: Solars only
      description:
        With Mecca in hand, perfectly parry every attack that is not unexpected, on this tick and the
        next. On learning it, choose one of the four Solar Flaws of Invulnerability.
    victory:
      name: The Inevitability of Victory
      perfect: hit
      amount: 2
      minEssence: 5
      motes: 1
      willpower: 1
      minimums: Melee 7 with this sword, Essence 5
      type: Supplemental
      keywords: Combo-OK, Obvious, Perfect
      duration: Instant
      prerequisites: Solars only; Eight Direction Orichalcum Palisade
      description:
        Onlookers see one plain cut; its target sees all possible cuts at once. Roll as usual, and treat
        a miss as a hit with 2 extra successes. Armour still soaks, and an impossible target stays impossible.
        A perfect defence forces a contest of Essence.
  secrets: "@artifact-secrets/mecca"
