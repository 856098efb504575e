name: Rider of Gales
type: discipline
icon: whirlwind
tint: blue
system:
  key: riderOfGales
  group: restricted
  family: elemental
  description: "The path of air: speed, height and the sharp edge of weather."
  ranks:
    - name: Wind at the Heels
      text: A gust arrives just as you jump. Add two bonus dice to an Athletics roll to run, leap or climb.
      ours: true
      requires:
        - { kind: aspect, options: [air] }
      roll:
        skills: [athletics]
        effects:
          - { kind: bonus, amount: 2 }
    - name: Carried Whisper
      text: The breeze brings you what was said a long way off. When you listen in the open air, lower the difficulty of your Awareness roll by 3.
      when: Listening in the open air
      ours: true
      requires:
        - { kind: aspect, options: [air] }
        - { kind: essence, amount: 2 }
      roll:
        skills: [awareness]
        effects:
          - { kind: difficulty, amount: -3 }
    - name: Leaf before the Blade
      text: The wind of the blow itself pushes you clear. After you roll a dodge, you may give its set two more gobble dice.
      ours: true
      requires:
        - { kind: aspect, options: [air] }
        - { kind: essence, amount: 2 }
      roll:
        use: defence
        skills: [dodge]
        effects:
          - { kind: gobble, amount: 2 }
    - name: Thunder Follows
      text: Lightning rides in on your attack. It deals extra shock equal to your Essence, and on its card you may count it as two wider when deciding who acts first.
      ours: true
      requires:
        - { kind: aspect, options: [air] }
        - { kind: essence, amount: 3 }
      roll:
        use: attack
        effects:
          - { kind: speed, amount: 2 }
          - { kind: shock, amount: 0, plus: essence }
    - name: Feet Forget the Ground
      text: You step up on to the air and it holds. For the scene you can fly, and you add two boost dice to any roll in which height helps.
      when: Height is an advantage
      ours: true
      duration: scene
      requires:
        - { kind: aspect, options: [air] }
        - { kind: essence, amount: 4 }
        - { kind: excellency, options: [terrestrial] }
      roll:
        effects:
          - { kind: boost, amount: 2 }
