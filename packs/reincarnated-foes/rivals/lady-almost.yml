name: Lady Almost
type: reincarnated-foe
icon: carnival-mask
tint: violet
system:
  concept: A fae who is nearly the one that you lost
  description: |
    One of the Fair Folk, who come in from the chaos beyond the world's edge to eat what people feel. She
    looks like whoever you miss the most, with one detail wrong. She is so sorry about the detail. Tell her,
    and she will fix it.

    **Wants.** To be told everything about the person whom she resembles. Each memory that she is given, she
    keeps.

    **Tactics.** Learns an Intimacy, and wears it. She sets one of the party to defend her from the rest,
    and Strikes only when cornered. Cold iron is undodgeable against her, so it faces her Soak.

    **Another way.** She cannot break a promise, and cannot resist a wager. Bet her that she cannot be
    someone whom nobody misses.

    _Our addition._
  isLesser: false
  essence: 3
  actions: 2
  figures: { health: 16, evasion: 5, soak: 1, resolve: 4, guile: 6, initiative: 5 }
  pools:
    - { name: Glass hairpin, dice: 10, isWeapon: true, damage: 3, quality: piercing }
    - { name: Say what they would have said, dice: 12, isSocial: true }
    - { name: Guess whom you lost, dice: 11, isSocial: true }
    - { name: Walk out of a mirror, dice: 9 }
  intimacies:
    first: { text: I would like to be somebody. }
    second: { text: A promise is the only solid thing that I own. }
items:
  - name: Do You Not Know Me
    type: reincarnated-power
    icon: duality-mask
    tint: violet
    system:
      description: |
        She tilts her head just as they used to. If this influence succeeds, the target also wants to
        protect her for a day, as a Minor Intimacy. It needs no Intimacy to lean on.
      activation: supplemental
      rolls: influence
      effects:
        - { kind: lever }
        - { kind: plant, when: success, text: "I cannot lose them again, so {name} must not be hurt." }
  - name: Not the Face
    type: reincarnated-power
    icon: cracked-mask
    tint: violet
    system:
      description: |
        At the last instant she is wearing it perfectly. One attack takes 3 less Health from her, and the
        attacker has 1 less Resolve and Guile for the scene.
      activation: reflexive
      cost: { impulse: 2 }
      effects:
        - { kind: soften, amount: 3 }
        - { kind: shaken, amount: 1, on: targets, when: struck, lasts: scene }
  - name: A Sip of Grief
    type: reincarnated-power
    icon: tear-tracks
    tint: violet
    system:
      description: |
        She breathes in, and you cannot recall the colour of their eyes. A target whose Resolve is 6 or less
        loses 3 Peripheral motes, and she regains 3 Health.
      activation: simple
      mostTargets: 1
      resistedBy: resolve
      oncePer: scene
      effects:
        - { kind: drain, amount: 3 }
        - { kind: heal, amount: 3, on: self }
