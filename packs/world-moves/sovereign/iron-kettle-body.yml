name: Iron Kettle Body
type: move
icon: cauldron
tint: violet
system:
  identifier: iron-kettle-body
  stat: unyielding
  answersHarm: true
  trigger: You are wounded at a moment when too much depends on you.
  description: You decide which wounds those are. Making the move says that this one matters greatly to the story, so be ready to tell the Storyteller why.
  outcomes:
    strong: { picks: [{ count: 2 }] }
    weak: { picks: [{ count: 1 }] }
  options:
    - label: Your enemies fall with you.
    - label: The sight spurs your People to something great.
    - label: The wound does not affect you until things are calm, and you can hide it.
      effects: [{ kind: defer }]
