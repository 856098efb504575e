name: Leader of the Downtrodden Style
type: style
icon: cowled
tint: violet
system:
  abilities: [bureaucracy]
  description: >-
    A hunted congregation still needs meals, meeting places and someone to decide who can be trusted. This
    is the craft of leading one in secret: chalk marks on doors, accounts that show nothing, and the hard
    choices that keep despised people alive for another season.
  otherNames: [Blasphemous Cultist Style]
  bonuses:
    first: { kind: dice, value: 1, when: to pass word among your people unseen }
    second: { kind: dice, value: 1, when: to gather supplies in ways that cannot be traced }
    third: { kind: targetMdv, value: -1, when: when you ask a sympathiser for help }
