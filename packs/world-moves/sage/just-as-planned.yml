name: Just As Planned
type: move
icon: chess-queen
tint: green
system:
  identifier: just-as-planned
  stat: cunning
  trigger: Your enemies walk into the trap that your masterful plan has laid for them.
  description: Your masterful plan is one great scheme, which you write on your Legend tab. Give only its aim and outline, and invent the details when you make this move. When it is finished or given up, write another.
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
