name: Hardy
type: discipline
icon: muscle-up
tint: brass
system:
  key: hardy
  group: advantage
  description: >-
    You have been dropped, kicked and left out in the rain, and none of it did you lasting harm.
  ranks:
    - name: Hardy
      text: >-
        You gain one more health box, of the kind that brings no wound penalty.
      ours: true
      duration: permanent
      xp: 50
      grants:
        - { kind: health, amount: 1 }
