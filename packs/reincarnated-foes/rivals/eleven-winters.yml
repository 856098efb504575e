name: Eleven Winters
type: reincarnated-foe
icon: stag-head
tint: silver
system:
  concept: A Lunar elder who has come to fetch a spouse home
  description: |
    A man with an elk's antlers, hung with the seals of the cities that he has emptied. He was married to
    one of the party in the First Age, and was a day's ride away when they were murdered. He has spent
    fifteen centuries making sure that there will be nobody left to do it again.

    **Wants.** To take them somewhere safe, and keep them there. Their friends are a risk that he does not
    mean to run.

    **Tactics.** He is more than a young circle can beat, and is meant to be fled from or talked to. He
    fells the companions one at a time, and never Strikes the one he came for. If he is hurt, he becomes
    something larger.

    **Another way.** Tell him that it was not his fault. It is a life-changing task, and only one person can
    ask it.

    _Our addition._
  isLesser: false
  essence: 5
  actions: 3
  figures: { health: 30, evasion: 4, soak: 5, resolve: 6, guile: 4, initiative: 6 }
  pools:
    - { name: Antlers, dice: 13, isWeapon: true, damage: 6 }
    - { name: Moonsilver bow, dice: 12, isWeapon: true, damage: 4, isRanged: true }
    - { name: Remember it for you, dice: 10, isSocial: true }
    - { name: Hunt in any shape, dice: 13 }
  intimacies:
    first: { text: I will not be late again. }
    second: { text: Cities are where people learn to betray. }
items:
  - name: The Shape That Empties Cities
    type: reincarnated-power
    icon: mammoth
    tint: silver
    system:
      description: |
        He goes on standing up for some time. For the scene his attacks have 2 more Base Damage, and he
        regains 2 Health at the start of each of his turns.
      activation: simple
      cost: { impulse: 4 }
      duration: scene
      rolls: attack
      effects:
        - { kind: damage, amount: 2 }
        - { kind: heal, amount: 2, on: self, when: turn }
  - name: Suddenly a Sparrow
    type: reincarnated-power
    icon: sparrow
    tint: silver
    system:
      description: |
        The blow goes through the place where he was large. He adds 2 to his Evasion against one attack.
      activation: reflexive
      cost: { impulse: 3 }
      effects:
        - { kind: evasion, amount: 2 }
  - name: Bugle
    type: reincarnated-power
    icon: sonic-shout
    tint: silver
    system:
      description: |
        It is the sound that your ancestors built walls against. Up to four targets whose Resolve is 8 or
        less have 2 fewer dice for a round.
      activation: simple
      oncePer: scene
      mostTargets: 4
      resistedBy: resolve
      effects:
        - { kind: fewerDice, amount: 2, on: targets, lasts: turn }
