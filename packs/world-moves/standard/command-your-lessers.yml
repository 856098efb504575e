name: Command Your Lessers
type: move
icon: pointing
system:
  identifier: command-your-lessers
  isStandard: true
  stat: commanding
  trigger: You order a mortal to do your will.
  description: This covers anything that you ask of a mortal who would rather not, however kindly you put it.
  outcomes:
    hit: { text: They obey. }
    weak: { picks: [{ count: 1 }] }
  options:
    - label: They resent having been mastered.
    - label: They take your word as holy, and give their life over to it.
    - label: They do it worse than you expected.
