name: Toil and Labour Style
type: style
icon: weight-lifting-up
tint: silver
system:
  abilities: [athletics]
  description: >-
    This is the skill of heavy work, by which most of Creation was built. Serfs, porters and quarry gangs
    learn how to lift without breaking, how to pull in time with a song, and how to tell from its creak that
    a rope is about to part.
  restrictions: Only for heavy, unskilled work.
  bonuses:
    first: { kind: dice, value: 1, when: to stave off fatigue at your work }
    second: { kind: dice, value: 1, when: on a feat of strength shared with a team }
    third: { kind: dice, value: 1, when: to escape harm when gear fails or a workmate blunders }
