name: Falling Petals Style
type: style
icon: teapot-leaves
tint: violet
system:
  abilities: [politics]
  description: >-
    This is diplomacy by means of the tea ceremony and rites like it. Enemies who must kneel, pour and
    admire the cup in the proper order find it hard to go on shouting. Mortals, gods and demons all keep
    such ceremonies. Their master uses each prescribed gesture to slow the room until peace seems the
    natural next step.
  restrictions: Only within a ceremony or an accepted protocol.
  bonuses:
    first: { kind: dice, value: 1, when: to cool tempers among those taking part }
    second: { kind: dice, value: 1, when: to bargain courteously when you hold the advantage }
    third:
      kind: targetMdv
      value: -1
      when: >-
        where a hostile Principle has raised it, if their Politics plus their dots in this Style is 2 or
        more
