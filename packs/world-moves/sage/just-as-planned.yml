name: Just As Planned
type: move
icon: chess-queen
tint: green
system:
  identifier: just-as-planned
  stat: cunning
  trigger: Your enemies walk into the trap that your masterful plan has laid for them.
  traits:
    - { identifier: masterful-plans, label: Masterful plan }
  outcomes:
    strong: { picks: [{ count: 3 }] }
    weak: { picks: [{ count: 2 }] }
  options:
    - label: They suffer grievous harm.
      effects: [{ kind: grievous, who: target }]
    - label: They are disgraced.
    - label: They let slip something worth knowing.
    - label: Nothing points to you.
    - label: Nothing unforeseen comes of it.
