name: The Judge
type: discipline
icon: scales
tint: blue
system:
  key: judge
  group: restricted
  family: archetype
  description: There is a law older than any throne, and wherever you sit down is its court.
  ranks:
    - name: The Ring of a False Coin
      text: Lies sound flat to you, like lead on a counter. On a success, ask the GM which statement was false, what was left out, or who feels guilty.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [empathy, scrutinize]
        effects:
          - kind: ask
            amount: 1
            text: |-
              Which of the things that I just heard was a lie?
              What did the witness leave out?
              Who here feels guilty?
    - name: Under Oath
      text: You remind them who is listening, and their tongues grow heavy. If you succeed, every target has three curse dice in their Charm rolls, lies included, for the scene.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [intimidate, graces]
        effects:
          - { kind: condition, option: cursed, amount: 3, rolls: charm, text: Under oath }
    - name: Lay Down Your Arms
      text: You cite the statute, and their fingers accept it. Roll Lore in place of Intimidate if it is higher. On a success, one target drops their weapon.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [intimidate]
        effects:
          - { kind: plight, option: disarmed, on: first }
          - { kind: swapSkill, option: lore }
    - name: The Court Finds Otherwise
      text: An acquittal from you is binding on the conscience. Once a scene, your success lifts two harmful conditions from one target and clears two tics of their Great Curse.
      when: You have heard the target's whole story, and found them blameless
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        once: true
        skills: [lore, integrity]
        effects:
          - { kind: cleanse, amount: 2, on: first }
          - { kind: soothe, amount: 2, on: first }
    - name: Let the Sentence Fit
      text: You pronounce it, and the world takes over the enforcement. Once a scene, your success costs one wrongdoer two dice on every roll and gives them a Passion to make amends, worth two dice. Both last until they have made amends.
      when: You have heard the case, and the target is guilty
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [intimidate, lore]
        effects:
          - { kind: condition, option: penalty, amount: 2, lasts: lasting, text: Under sentence, on: first }
          - { kind: condition, option: passion, amount: 2, lasts: lasting, text: Make amends, on: first }
