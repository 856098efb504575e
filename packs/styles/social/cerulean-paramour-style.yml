name: Cerulean Paramour Style
type: style
icon: charm
tint: violet
system:
  abilities: [presence, expression]
  description: >-
    Venus, the Maiden of Serenity, gave this art of seduction to dockside taverns and palace gardens alike.
    It promises an evening, never a lifetime. Stand a little too close, say plainly how lovely they are, and
    leave the rest to implication. Boldness serves it well; coarseness spoils it.
  bonuses:
    first: { kind: dice, value: 1, when: with someone drawn to the gender you appear to be }
    second: { kind: dice, value: 1, when: with someone who thinks that you mean it }
    third: { kind: difficulty, value: -1, when: to arrange a tryst that rank or place makes improper }
