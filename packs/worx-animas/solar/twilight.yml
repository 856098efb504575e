name: Twilight Anima
type: discipline
icon: sunset
tint: gold
system:
  key: twilightAnima
  group: anima
  openTo: [solar]
  description: >-
    The anima effect of the Twilight caste of the Solar Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: The Long Light Shows the Grain
      text: >-
        In the slanting glow of your anima, you can see how things are put together. Ask the GM what magic
        is at work here, where a thing is weakest, or who made it.
      ours: true
      xp: 0
      motes: 2
      requires:
        - { kind: caste, options: [twilight] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - {
              kind: ask,
              amount: 1,
              text: "What magic is at work here?\nWhere is this thing weakest?\nWho made this, and for what?",
            }
