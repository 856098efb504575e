name: Dawn Anima
type: discipline
icon: sunrise
tint: gold
system:
  key: dawnAnima
  group: anima
  openTo: [solar]
  description: >-
    The anima effect of the Dawn caste of the Solar Exalted. It costs no XP, and joins your sheet when you
    first flare your anima.
  ranks:
    - name: Too Bright to Face
      text: >-
        You blaze like the sun coming over a ridge. Each target takes a penalty of one on attacks until the
        next round ends. A mob also suffers a Morale Attack of 3 plus your Essence.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [dawn] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: rout, amount: 3, plus: essence }
          - { kind: condition, text: Dazzled, option: penalty, amount: 1, rolls: attack, lasts: round }
