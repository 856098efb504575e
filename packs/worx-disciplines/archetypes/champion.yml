name: The Champion
type: discipline
icon: holy-symbol
tint: gold
system:
  key: champion
  group: restricted
  family: archetype
  description: "You fight for something larger than yourself: a god, a people or a promise. It has noticed, and sometimes it lends a hand."
  ranks:
    - name: Face Me
      text: You point your weapon, and the battle makes room. On a success, one enemy has a Passion to fight you alone, worth two dice, for the scene, and you gain 1 armour against the next blow.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [intimidate, inspire]
        effects:
          - { kind: condition, option: passion, amount: 2, text: Face the champion and no other, on: first }
          - { kind: ward, amount: 1, on: self }
    - name: My Strength Is Not My Own
      text: Your arm is tired, but it is not your arm that is doing this. Attack with Command if it is your better stat, and cancel a point of penalty.
      when: Fighting for your cause
      ours: true
      requires:
        - { kind: pool }
      roll:
        use: attack
        effects:
          - { kind: swapStat, option: command }
          - { kind: ease, amount: 1 }
    - name: The Sword That Was Promised
      text: You close your empty hand and your faith has a hilt. For the scene you hold a weapon that deals width + 1 killing, ignores 2 armour and cannot be taken from you.
      ours: true
      duration: scene
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      grants:
        - { kind: weapon, amount: 1, label: Blade of the cause, options: [piercing] }
    - name: Get Up, We Are Not Finished
      text: Your voice reaches people who had decided to stay down. Once a scene, your success clears 2 shock from every target and ends their plights.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        once: true
        skills: [inspire]
        effects:
          - { kind: free }
          - { kind: heal, amount: 2 }
    - name: The Last One Standing
      text: When you have nothing left, the thing that you serve takes up the weight. Once a scene, while wounds cost you dice, shed two harmful conditions. Until the scene ends you have 2 more armour and cancel two points of penalty.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        use: none
        once: true
        during: wounded
        effects:
          - { kind: condition, option: armour, amount: 2, text: Upheld, on: self }
          - { kind: condition, option: ease, amount: 2, text: Past pain, on: self }
          - { kind: cleanse, amount: 2, on: self }
