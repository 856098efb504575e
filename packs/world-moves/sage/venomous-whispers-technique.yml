name: Venomous Whispers Technique
type: move
icon: snake-tongue
tint: green
system:
  identifier: venomous-whispers-technique
  stat: unyielding
  trigger: You start a cruel rumour.
  outcomes:
    hit: { text: Soon everyone with an interest has heard it. }
    strong: { picks: [{ count: 1 }] }
  options:
    - label: Nobody can discover that you began it, even by magic.
    - label: Most people take it for the truth.
    - label: It reaches people who have barely heard of its subject.
