name: Hanno the Undefeated
type: reincarnated-foe
icon: swordman
tint: red
system:
  concept: "A mortal, and the best that a mortal can be"
  description: |
    Sixty-one duels, grey at the temples, and a bad knee that nobody has lived to mention. He has heard that
    a person can be handed in one moment what took him forty years. He would like to see that.

    **Wants.** One bout with an Exalt, to learn whether it was worth it.

    **Tactics.** Asks for single combat, and is a fair match for one young Exalt. He holds his action until
    they Strike, and punishes the attempt. He never strikes someone who is down.

    **Another way.** Fight him without Powers, win or lose. He will then teach, or follow, whoever did.

    _Our addition._
  isLesser: false
  essence: 0
  figures: { health: 12, evasion: 4, soak: 2, resolve: 4, guile: 3, initiative: 5 }
  pools:
    - { name: Plain straight sword, dice: 11, isWeapon: true, damage: 2 }
    - { name: Take your measure, dice: 7, isSocial: true }
    - { name: Footwork, dice: 9 }
  intimacies:
    first: { text: Nothing that is given is worth having. }
    second: { text: I am afraid of dying in bed. }
items:
  - name: I Have Seen That One
    type: reincarnated-power
    icon: sword-clash
    tint: red
    system:
      description: |
        He was moving before you had decided. Against one attack he adds 1 to his Evasion, and the attacker
        loses 2 Impulse.
      activation: reflexive
      cost: { impulse: 2 }
      effects:
        - { kind: evasion, amount: 1 }
        - { kind: loseImpulse, amount: 2, when: struck }
  - name: The Sixty-Second
    type: reincarnated-power
    icon: quick-slash
    tint: red
    system:
      description: |
        He has kept one cut back all his life, for this. This Strike has 3 more dice, and is piercing: it
        faces Evasion, whatever armour the target wears.
      activation: supplemental
      rolls: strike
      oncePer: day
      effects:
        - { kind: dice, amount: 3 }
        - { kind: piercing }
