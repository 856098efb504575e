name: The Mountain Is Asked to Kneel
type: spell
icon: falling-rocks
tint: green
system:
  description: >-
    It is asked politely, in the language in which it was made. Maps of the province are wrong afterwards.


    Your target and everyone within 200 yards of them, except you, roll Stamina + Resistance at difficulty
    6. Those who fail lose six health levels to lethal damage.
  circle: 3
  cost: { motes: 50, willpower: 3 }
  target: A spot in sight, and all within 200 yards
  duration: Instant
  use: trial
  trial: { resist: Physical, difficulty: 6 }
  harm: { amount: 6, kind: lethal }
  radius: 200
