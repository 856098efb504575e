name: Mecca, the Lissome Halo of Golden Annihilation
type: artifact
icon: winged-sword
tint: gold
system:
  rating: 5
  form: weapon
  description: >-
    The most celebrated sword of the First Age: a grand daiklave of orichalcum, inlaid with moonsilver and
    every colour of jade, whose ornament alone would buy kingdoms. A Zenith Caste Solar called the Guiding
    Hand that Smite, Proctor of the Deliberative, ended the Primordial War with it. The marks of that stroke
    are still on the blade, and a great enough swordsman can learn two Charms from them. It has a socket at
    its middle and another by the point.


    The blade holds 100 motes of its own, and 10 more for each dot of hearthstone set in it. Its bearer can
    draw on them: every two that the blade spends give the bearer one personal mote, which cannot be
    committed. In direct sun the blade regains 10 motes an hour, plus what its hearthstones yield. Otherwise
    it regains 1 an hour.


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
      description: >-
        A hit on a creature of the Wyld, Malfeas, the Underworld or Oblivion also inflicts levels of
        aggravated damage equal to the bearer's Conviction, which cannot be soaked. They are separate from
        the blow, and need a defence of their own.
      effects:
        - { kind: unsoakable, value: 1, per: conviction, rolls: attack }
    halo:
      name: Hardened Halo
      mode: switched
      description: >-
        While the bearer's anima flares, it gives 2 points of cover against everything: weapons, spirits and
        magic that works on the mind. It does not add to a shield or other cover.
      effects:
        - { kind: cover, value: 2 }
    inviolate:
      name: Inviolate Bearer
      description: >-
        The bearer is immune to the Wyld's mutations, to possession, to Shaping and to unnatural mental
        influence, and the Fair Folk cannot feed on them. This counts as a perfect defence.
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
      description: >-
        With Mecca in hand, perfectly parry every attack that is not unexpected, on this tick and the next.
        On learning it, choose one of the four Solar Flaws of Invulnerability, which says when the Charm
        cannot be used.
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
      description: >-
        Onlookers see one plain cut; its target sees all possible cuts at once. Roll as usual, and treat a
        miss as a hit with 2 extra successes. Armour still soaks, and an impossible target stays impossible.
        If the target uses a perfect defence, a contest of Essence decides which Charm prevails.
  secrets: "@artifact-secrets/mecca"
