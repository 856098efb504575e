name: Tiger Warrior Training Technique
type: move
icon: tiger-head
tint: violet
system:
  identifier: tiger-warrior-training-technique
  stat: unyielding
  answersHarm: true
  trigger: >-
    You are about to take Harm, and your Chosen People are near enough to shield you. This move also lets
    you send them to Smite A Foe, which then rolls Commanding instead of Wrathful.
  description: A small bodyguard of your people is enough for this move; your one servant is not.
  outcomes:
    hit:
      text: A follower dies in your place, and you are unhurt.
      effects: [{ kind: avert }]
    weak: { text: "The rest are scattered or kept busy, and cannot serve you again this scene." }
  alters:
    - { move: smite-a-foe, condition: Among your People, stat: commanding }
