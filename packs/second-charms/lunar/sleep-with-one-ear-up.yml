name: Sleep with One Ear Up
type: charm
icon: lynx-head
tint: silver
system:
  description: >-
    Something has always been hunting you, and it has not won yet. You meet every unexpected attack with
    your full DV.
  trait: perception
  kinds: [lunar]
  minTrait: 3
  minEssence: 2
  type: permanent
  duration: Permanent
  prerequisites: [Nose to the Wind]
  effects:
    - { kind: alert }
