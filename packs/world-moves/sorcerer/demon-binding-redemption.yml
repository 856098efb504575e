name: Demon-Binding Redemption
type: move
icon: imp-laugh
tint: silver
system:
  identifier: demon-binding-redemption
  stat: eldritch
  trigger: You call up a spirit that an earlier age locked away for its crimes.
  prompt: Name and describe the spirit
  description: It can be a ghost or a little god, and as mighty as you dare. Either it earned its long sentence or a sorcerer like you jailed it unjustly, so do not count on its goodwill.
  records: Bound spirits
  summons: any
  outcomes:
    hit:
      text: It must serve you for one well-defined task at least.
      effects: [{ kind: record }]
    strong: { picks: [{ count: 3 }] }
    weak: { picks: [{ count: 1 }] }
  options:
    - label: It does what you mean, and not only what you say.
    - label: It serves until you release it.
    - label: It goes back to its prison afterwards.
    - label: It must tell you the truth.
    - label: It can hurt nothing without your leave.
