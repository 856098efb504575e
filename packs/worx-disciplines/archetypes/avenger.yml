name: The Avenger
type: discipline
icon: bloody-sword
tint: blood
system:
  key: avenger
  group: restricted
  family: archetype
  description: Somebody did something, and thinks that it is over. This path belongs to those who keep the list.
  ranks:
    - name: Name the Debt
      text: You say what was done and who did it, and the words set like iron. You gain a Passion for that vengeance until you remove it. A roll that serves it cancels two points of penalty, and one that goes against it loses two dice.
      when: You swear aloud against one who has done a wrong
      ours: true
      requires:
        - { kind: pool }
      roll:
        use: none
        effects:
          - {
              kind: condition,
              option: passion,
              amount: 2,
              lasts: lasting,
              text: Sworn to vengeance,
              on: self,
            }
    - name: The Trail Never Cools
      text: Guilt leaves tracks that rain does not wash out. On a success, ask the GM where your quarry is, who has sheltered them, or what they fear you will find.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [scrutinize, intuition]
        effects:
          - kind: ask
            amount: 1
            text: |-
              Which way is the one that I hunt, and how far?
              Who has sheltered them?
              What are they afraid that I will find?
    - name: Not Until It Is Done
      text: You can bleed later. While you are hurt, this attack takes no penalty for your wounds, and its set loses no die when you are hit.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        during: wounded
        use: attack
        effects:
          - { kind: ignore, option: wounds }
          - { kind: firm }
    - name: Now You Know How It Felt
      text: You hand the pain back to its owner. Once a scene, your hit moves up to 3 shock from you to the victim, past any armour, and costs them a die on their next roll.
      when: The target has hurt you or yours
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        during: wounded
        use: attack
        once: true
        effects:
          - { kind: passWounds, amount: 3 }
          - { kind: hinder, amount: 1 }
    - name: Nowhere Left to Run
      text: The moment arrives just as you have rehearsed it. Once a scene, your attack on your sworn enemy acts first and cannot be gobbled. If it hits, mark a tic of the Great Curse, because it was not enough.
      when: The target is the one that you swore against
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        use: attack
        once: true
        effects:
          - { kind: unblockable }
          - { kind: first }
          - { kind: tic, amount: 1, on: self }
