name: Ivory Seal of the Unsent Letter
type: discipline
icon: wax-seal
tint: violet
system:
  key: unsentLetter
  group: sidereal
  description: Every blow is a message, and messages go astray. Masters of this style work in the sorting office between an intention and its result. None has ever learned it without a teacher.
  ranks:
    - name: Insufficient Address
      text: The blow cannot establish who it was meant for. This defence can gobble an attack of any height, and on its card you may give it three more gobble dice.
      ours: true
      requires:
        - { kind: essence, amount: 4 }
      roll:
        use: defence
        effects:
          - { kind: gobble, amount: 3 }
          - { kind: anyHeight }
    - name: Postdated Hand
      text: Your strike was sent some time ago, and is only now arriving. It acts before every other set in the round.
      ours: true
      requires:
        - { kind: essence, amount: 4 }
      roll:
        use: attack
        effects:
          - { kind: first }
    - name: Unsent Letter Form
      text: Whatever your victims meant to do next is mislaid. For the scene your attacks gain a boost die, and each hit puts two curse dice in the victim's next roll.
      ours: true
      duration: scene
      requires:
        - { kind: essence, amount: 5 }
      roll:
        use: attack
        effects:
          - { kind: boost, amount: 1 }
          - { kind: curse, amount: 2 }
    - name: Held at the Office
      text: A blow is filed for later delivery, and never called for. With no roll, choose yourself or one other as the target. The next blow against them deals only its area damage.
      ours: true
      requires:
        - { kind: essence, amount: 5 }
      roll:
        use: none
        effects:
          - { kind: shield, on: first }
    - name: To Be Opened on My Death
      text: You deliver everything that you have been keeping back. The attack has two master dice, and ignores as much armour as your Essence.
      ours: true
      requires:
        - { kind: essence, amount: 6 }
      roll:
        use: attack
        effects:
          - { kind: master, amount: 2 }
          - { kind: pierce, amount: 0, plus: essence }
