name: The Widow Who Counts the Spoons
type: reincarnated-foe
icon: cowled
tint: black
system:
  concept: "A deathknight, come for what the dead left you"
  description: |
    An Abyssal Exalt, the champion of a lord of the Underworld, in a black veil and sensible shoes. She
    holds that everything belongs to whoever owned it first, and that they are all dead. She arrives with an
    inventory. It includes the land, the language and the party's Exaltations.

    **Wants.** The estate settled, item by item. She will take a small thing today, and give a date for the
    rest.

    **Tactics.** Names one debtor, and attacks only them. Her Strikes feed her, so a long fight favours her.
    She brings Bone Porters to aid her and to carry the goods. At a third of her Health she notes the
    refusal and withdraws.

    **Another way.** Find an error in the inventory. She will go home and begin it again from the top.

    _Our addition._
  isLesser: false
  essence: 3
  actions: 2
  figures: { health: 20, evasion: 3, soak: 4, resolve: 5, guile: 4, initiative: 5 }
  pools:
    - { name: Soulsteel carving knife, dice: 11, isWeapon: true, damage: 4 }
    - { name: Mourning pins, dice: 9, isWeapon: true, damage: 2, isRanged: true }
    - { name: Read the will, dice: 9, isSocial: true }
    - { name: Know who owned it, dice: 11 }
  intimacies:
    first: { text: The living are thieves who have not been caught yet. }
    second: { text: Nobody came to my funeral. }
items:
  - name: "Item, One Life"
    type: reincarnated-power
    icon: scroll-unfurled
    tint: black
    system:
      description: |
        She finds your name, and puts a small tick beside it. For the scene, one target has 1 less Evasion
        and Soak.
      activation: free
      oncePer: scene
      mostTargets: 1
      effects:
        - { kind: exposed, amount: 1, on: targets, lasts: scene }
  - name: Received with Thanks
    type: reincarnated-power
    icon: bleeding-heart
    tint: black
    system:
      description: |
        The blood runs up the blade and into her sleeve. If this Strike hits, she regains 3 Health.
      activation: supplemental
      rolls: strike
      effects:
        - { kind: heal, amount: 3, on: self, when: success }
  - name: A Moment's Silence
    type: reincarnated-power
    icon: candle-skull
    tint: black
    system:
      description: |
        Every flame sinks, and everyone remembers that they will die. Up to four targets whose Resolve is 6
        or less each lose 2 Impulse, and 2 dice on their next roll.
      activation: simple
      oncePer: scene
      mostTargets: 4
      resistedBy: resolve
      effects:
        - { kind: loseImpulse, amount: 2 }
        - { kind: hinder }
