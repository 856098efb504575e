name: Rose-Lipped Seduction Style
type: move
icon: rose
tint: blue
system:
  identifier: rose-lipped-seduction-style
  stat: commanding
  trigger: With speech or with art, you coax someone's heart into the open.
  description: This is a potent way to build Intimacy and to sway NPCs, and a quick way into attachments that you never planned.
  outcomes:
    strong:
      text: >-
        An NPC falls for you. If they are another player's Exalt, you gain 1 Intimacy towards them instead.
      effects: [{ kind: intimacy }]
    weak:
      text: >-
        Your own heart shows too. An NPC still falls for you. If they are another player's Exalt, it is they
        who gain 1 Intimacy, towards you.
      effects: [{ kind: intimacy, who: target }]
      picks: [{ count: 1 }]
  options:
    - label: Take −1 ongoing to hurt them.
      effects: [{ kind: ongoing, amount: -1, condition: to hurt the one you wooed, arming: target }]
    - label: You promise them something precious, and mean it.
    - label: They ask you one question, and you must tell them the whole truth.
