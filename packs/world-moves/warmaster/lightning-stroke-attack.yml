name: Lightning Stroke Attack
type: move
icon: lightning-trio
tint: red
system:
  identifier: lightning-stroke-attack
  trigger: >-
    Smite A Foe does grievous harm even if you roll a miss. The Storyteller may still make a hard move.
  alters:
    - move: smite-a-foe
      outcomes:
        miss:
          text: The blow does grievous harm all the same.
          effects: [{ kind: grievous, who: target }]
