name: The Unbearable Crown
type: discipline
icon: sun-priest
tint: gold
system:
  key: unbearableCrown
  group: restricted
  family: general
  description: The path of awe. It lets other people see, for a moment, how much larger you are than the body that you go about in.
  ranks:
    - name: Every Head Turns
      text: You do not charm a room so much as occupy it. Roll Command in place of Charm if it is higher, and on a success add a die to your Command rolls for the rest of the scene.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [fascinate, graces, plead]
        effects:
          - { kind: swapStat, option: command }
          - { kind: condition, option: bonus, amount: 1, rolls: command, text: All eyes on you, on: self }
    - name: A Voice Like Weather
      text: Common soldiers hear you and remember that they have homes. If you succeed, each mob that you target suffers a Morale Attack of 1 + your Essence, without a blow being struck.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [intimidate, inspire]
        effects:
          - { kind: rout, amount: 1, plus: essence }
    - name: Kneel
      text: You say it quietly, and their knees do not consult them. Once a scene, a successful Intimidate roll leaves every target prone. Mobs are too many to be floored.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        once: true
        skills: [intimidate]
        effects:
          - { kind: plight, option: prone }
    - name: Who Would Dare
      text: One enemy meets your eyes and cannot imagine raising a hand. Once a scene, your success forbids one target to attack until the end of the next round.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [intimidate, fascinate]
        effects:
          - { kind: condition, option: bar, rolls: attack, lasts: round, text: Dares not strike, on: first }
    - name: Noon Enters the Room
      text: You stop holding it in. Once a scene, your success gives every target a Passion to honour you, worth three dice, and adds 3 to the difficulty of their attacks. Both last for the scene.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 4 }
        - { kind: excellency, options: [solar, infernal, abyssal, lunar, sidereal] }
      roll:
        once: true
        skills: [inspire, intimidate, perform]
        effects:
          - { kind: condition, option: passion, amount: 3, text: Honour the one who shone }
          - { kind: condition, option: difficulty, amount: 3, rolls: attack, text: Dazzled by glory }
