name: Verdict of the Brass Sun
type: spell
icon: sun
tint: green
system:
  description: >-
    A second sun opens like an eye and considers those beneath it. Their shadows are burned into the ground,
    and stay there whether or not they do.


    Your target and everyone within 15 yards of them, except you, roll Stamina + Resistance at difficulty 4.
    Those who fail lose three health levels to lethal damage.
  circle: 2
  cost: { motes: 30, willpower: 2 }
  target: A spot in sight, and all within 15 yards
  duration: Instant
  use: trial
  trial: { resist: Physical, difficulty: 4 }
  harm: { amount: 3, kind: lethal }
  radius: 15
