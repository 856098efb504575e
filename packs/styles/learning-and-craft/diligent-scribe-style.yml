name: Diligent Scribe Style
type: style
icon: quill-ink
tint: blue
system:
  abilities: [lore]
  description:
    Where few can read, whoever copies the contract holds everyone's trust. The scribe earns it with
    a ruled page, an even hand and a shelf of references, checking each line twice and noticing at once when
    somebody else did not.
  bonuses:
    first: { kind: dice, value: 1, when: to read bad or damaged handwriting }
    second: { kind: dice, value: 1, when: to catch a slip or a falsification in a document }
    third:
      kind: difficulty
      value: -1
      when: to translate with a dictionary or other reference beside you
