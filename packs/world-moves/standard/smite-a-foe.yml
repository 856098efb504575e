name: Smite A Foe
type: move
icon: sword-clash
system:
  identifier: smite-a-foe
  isStandard: true
  stat: wrathful
  trigger: You loose all your fury on an enemy.
  description: >-
    Grievous harm kills a mortal, and is 2 Harm to an awakened being. One roll can settle a whole fight
    against a nameless crowd. Someone who could never fight back dies without any roll.
  outcomes:
    strong:
      text: The blow does grievous harm.
      effects: [{ kind: grievous, who: target }]
    weak:
      text: The blow does grievous harm, but something goes awry.
      picks: [{ count: 1 }]
  options:
    - label: You take a wound in return.
      effects: [{ kind: harm }]
    - label: Something or someone that you meant to spare is destroyed.
    - label: The blow falls short of grievous.
      effects:
        - { kind: harm, who: target }
        - { kind: grievous, who: target, ifSpurned: true }
