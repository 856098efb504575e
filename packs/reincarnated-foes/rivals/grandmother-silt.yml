name: Grandmother Silt
type: reincarnated-foe
icon: sea-serpent
tint: blue
system:
  concept: "The island in the river, which is not an island"
  description: |
    A catfish older than the gods, with willows growing on her back and a shrine among the willows. She
    turns over once in a lifetime, and that is why the delta has the shape that it has. Somebody has been
    driving piles into her for a new harbour.

    **Wants.** To go back to sleep.

    **Tactics.** She is a whole night's battle for a young circle, and they should be warned. She swamps the
    boats, swallows whoever hurts her most, and beats the rest with her tail. She dives for good at half her
    Health, taking the harbour with her.

    **Another way.** Pull out the piles, and sing what the shrine's priestess used to sing. The last person
    who knows it is ninety, and will need carrying.

    _Our addition._
  isLesser: false
  essence: 4
  actions: 3
  figures: { health: 40, evasion: 1, soak: 4, resolve: 4, guile: 0, initiative: 3 }
  pools:
    - { name: Mouth like a harbour gate, dice: 11, isWeapon: true, damage: 6 }
    - { name: Tail, dice: 12, isWeapon: true, damage: 4 }
    - { name: Feel everything in the river, dice: 12 }
  intimacies:
    first: { text: It was quieter before there were people. }
    second: { text: I liked the singing. }
items:
  - name: Turn Over
    type: reincarnated-power
    icon: big-wave
    tint: blue
    system:
      description: |
        The river stands up on one side. Everyone whose Evasion is 7 or less loses 2 Health and is swept one
        range band away.
      activation: simple
      cost: { impulse: 5 }
      resistedBy: evasion
      effects:
        - { kind: harm, amount: 2 }
        - { kind: move, amount: 1 }
  - name: Swallow
    type: reincarnated-power
    icon: gluttonous-smile
    tint: blue
    system:
      description: |
        It is dark inside, and there are several boats. If this Strike hits, the target is held for a round,
        and has 2 fewer dice for that time.
      activation: supplemental
      rolls: strike
      effects:
        - { kind: hold, when: success }
        - { kind: fewerDice, amount: 2, on: targets, when: success, lasts: turn }
  - name: Too Large to Argue With
    type: reincarnated-power
    icon: island
    tint: blue
    system:
      description: |
        Nobody wrestles a landscape. She cannot be held, followed or disarmed.
      activation: permanent
      effects:
        - { kind: unbound }
        - { kind: grip }
