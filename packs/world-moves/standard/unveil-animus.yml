name: Unveil Animus
type: move
icon: sun-radiations
system:
  identifier: unveil-animus
  isStandard: true
  stat: wrathful
  trigger: You show mortals your full divine power, to terrify them.
  description: Your Animus is whatever dreadful, inhuman side of yourself you choose to show. Its form is yours to invent.
  outcomes:
    hit: { text: Their nerve fails and they flee. }
    weak: { picks: [{ count: 1 }] }
  options:
    - label: The power burns you for 1 Harm.
      effects: [{ kind: harm }]
    - label: You have to make an example of someone.
    - label: Your own followers learn to fear you.
