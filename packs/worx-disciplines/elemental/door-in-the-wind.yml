name: The Door in the Wind
type: discipline
icon: ghost
tint: blue
system:
  key: doorInTheWind
  group: restricted
  family: elemental
  description: The air path of dealing with spirits. Gods, ghosts and demons live just behind the breeze, and most of them can be made to answer a knock.
  ranks:
    - name: See the Unhoused
      text: "You let your eyes go slack, and the empty air turns out to be crowded. On a success, ask the GM two questions about the spirits present: who they are, what office they hold, what they want or whom they fear."
      ours: true
      requires:
        - { kind: aspect, options: [air] }
        - { kind: excellency, options: [solar, infernal, abyssal, lunar, sidereal, terrestrial, alchemical] }
      roll:
        skills: [intuition, awareness]
        effects:
          - kind: ask
            amount: 2
            text: |-
              What spirits are here, seen or unseen?
              What is the greatest of them called, and what is its office?
              What does it want?
              Whom does it fear?
    - name: The Proper Forms
      text: Spirits care less for charm than for being addressed correctly. When you deal with one, roll Lore in place of your social skill if it is higher, and lower the difficulty by 2.
      when: Dealing with a spirit
      ours: true
      requires:
        - { kind: aspect, options: [air] }
        - { kind: excellency, options: [solar, infernal, abyssal, lunar, sidereal, terrestrial, alchemical] }
        - { kind: essence, amount: 2 }
      roll:
        skills: [haggle, graces, plead]
        effects:
          - { kind: swapSkill, option: lore }
          - { kind: difficulty, amount: -2 }
    - name: Come Where I Can Reach You
      text: You take hold of a draught and pull, and something falls out of it. On a success, one spirit is made solid and pinned, and has 2 less armour for the scene.
      when: The target is a spirit
      ours: true
      requires:
        - { kind: aspect, options: [air] }
        - { kind: excellency, options: [solar, infernal, abyssal, lunar, sidereal, terrestrial, alchemical] }
        - { kind: essence, amount: 2 }
      roll:
        skills: [intimidate, intuition]
        effects:
          - { kind: condition, option: exposed, amount: 2, text: Dragged into the flesh, on: first }
          - { kind: plight, option: pinned, on: first }
    - name: A Breath on Account
      text: The little gods will lend to anyone, at a price to the soul. Once a scene and for no motes, a successful bargain gives you motes equal to 2 + your Essence and marks a tic of your Great Curse.
      when: A spirit is near enough to bargain with
      ours: true
      motes: 0
      requires:
        - { kind: aspect, options: [air] }
        - { kind: excellency, options: [solar, infernal, abyssal, lunar, sidereal, terrestrial, alchemical] }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [haggle, plead]
        effects:
          - { kind: motes, amount: 2, plus: essence, on: self }
          - { kind: tic, amount: 1, on: self }
    - name: The Door Slams
      text: You shut the way between a spirit and its sanctum, with the spirit's fingers in it. Once a scene, your success takes 10 motes from it, costs it two dice on every roll for the scene, and forbids it to cast until someone lifts that condition.
      when: The target is a spirit
      ours: true
      requires:
        - { kind: aspect, options: [air] }
        - { kind: essence, amount: 4 }
        - { kind: excellency, options: [solar, infernal, abyssal, lunar, sidereal] }
      roll:
        once: true
        skills: [intimidate, integrity]
        effects:
          - {
              kind: condition,
              option: bar,
              rolls: casting,
              lasts: lasting,
              text: Shut out of its power,
              on: first,
            }
          - { kind: burn, amount: 10, on: first }
          - { kind: condition, option: penalty, amount: 2, text: Half banished, on: first }
