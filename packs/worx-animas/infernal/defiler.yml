name: Defiler Anima
type: discipline
icon: crystal-shine
tint: green
system:
  key: defilerAnima
  group: anima
  openTo: [infernal]
  description: >-
    The anima effect of the Defiler caste of the Infernal Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: A Flaw in the Proof
      text: >-
        Spheres of white fire circle one target and find the error in their magic. They lose their guards,
        their helpful conditions and any scene-long rank that they have begun.
      ours: true
      xp: 0
      motes: 4
      requires:
        - { kind: caste, options: [defiler] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: dispel, on: first }
