name: Celestial Circle Sorcery
type: move
icon: magic-swirl
tint: silver
system:
  identifier: celestial-circle-sorcery
  stat: eldritch
  trigger: In your Place of Power, you devise a new spell. Afterwards you can recast it with no roll, always at the same price.
  prompt: Name and describe the spell
  description: Almost nothing is beyond a spell, but its price grows with its reach. Simple killing needs no spell, as your deadly sorceries serve as weapons for @[world-moves/smite-a-foe].
  records: Spells
  outcomes:
    hit:
      text: The spell works, at a price.
      effects: [{ kind: record }]
    strong: { picks: [{ count: 1 }, { chooser: storyteller, count: 1 }] }
    weak: { picks: [{ chooser: storyteller, count: 2 }] }
    miss:
      text: The spell's price is terrible. The Storyteller says what it is.
      effects: [{ kind: record }]
  options:
    - label: It needs sacrifices of the kind that your Place of Power Thirsts for.
    - label: It works only when it serves the Wish of your Place of Power.
    - label: You must meditate for days or weeks.
    - label: It can be cast only in some perilous circumstance.
    - label: It costs you personally, in proportion to what it does.
