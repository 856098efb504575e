name: Mendaciloquent Maverick Style
type: style
icon: card-joker
tint: violet
system:
  abilities: [presence, politics]
  description: >-
    The swindlers of the Scavenger Lands regard the facts as a first draft. Keep talking, wave a document,
    cite a cousin who saw it happen, and let your victim arrive proudly at the conclusion that you prepared
    for them this morning.
  bonuses:
    first: { kind: dice, value: 1, when: to tell someone what they hope is so }
    second: { kind: dice, value: 1, when: to bluff with false proof in hand }
    third: { kind: dice, value: 1, when: to sell a lie built around something true }
