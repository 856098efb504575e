name: Craven Absconder Style
type: style
icon: run
tint: silver
system:
  abilities: [athletics]
  description: >-
    This is the art of running away. Heroes get songs, and cowards get to hear them years later. The
    absconder notes every exit on entering a room and leaves through the nearest at the first raised voice.
    Where to go is a question that can wait until the screaming has faded.
  peaceful: true
  restrictions: Never helps with anything aggressive.
  bonuses:
    first: { kind: other, value: 0, when: Your Dash covers one more yard. }
    second: { kind: defence, value: 1, when: to dodge in the middle of a Dash }
    third: { kind: success, value: 1, when: "on initiative, to get away without striking a blow" }
  occasions: { first: dashYards, second: dashing, third: fleeing }
