name: Asserting The Mandate
type: move
icon: wax-seal
tint: silver
system:
  identifier: asserting-the-mandate
  trigger: Unveil Animus now works on spirits too, who flee from you just as mortals do.
  description: >-
    Even great spirits can be driven off, and the greater they are the likelier they are to take revenge.
  alters:
    - move: unveil-animus
      outcomes:
        hit: { text: Spirits flee just as mortals do., effects: [{ kind: banish, who: target }] }
