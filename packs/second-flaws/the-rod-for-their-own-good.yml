name: The Rod for Their Own Good
type: virtue-flaw
icon: thor-fist
tint: blood
system:
  description: >-
    Somebody made these people suffer, and pity curdles into the need to make somebody pay.
  virtue: compassion
  trigger: >-
    You watch the helpless being hurt by someone who could have spared them.
  behaviour: >-
    You attack whoever caused the suffering, then whoever stood by, and you accept no surrender.
  restraint: >-
    You attack only the guilty, and stop when they can no longer stand.
  lasts: scene
  figures: { physical: 2, social: -4, dv: -2 }
