name: Blossom Hides Thorns
type: move
icon: thorny-vine
tint: blue
system:
  identifier: blossom-hides-thorns
  trigger: >-
    If a foe is absorbed in your talk or your performance, you can Smite them with Commanding instead of
    Wrathful. On a hit, nobody can be sure that you did it.
  alters:
    - move: smite-a-foe
      condition: Engrossed foe
      stat: commanding
      outcomes:
        hit: { text: Nobody can be sure that the attack was yours. }
        strong: { text: Nobody notices the wound until you finish performing. }
