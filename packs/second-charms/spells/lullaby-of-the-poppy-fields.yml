name: Lullaby of the Poppy Fields
type: spell
icon: poppy
tint: green
system:
  description: >-
    Red flowers open in the air and nod. Those who breathe among them move as though wading, and extras lie
    down where they are.


    Your target and everyone within 8 yards of them, except you, roll Stamina + Resistance at difficulty 3.
    Those who fail lose three dice from every roll for the scene.
  circle: 1
  cost: { motes: 15, willpower: 1 }
  target: A spot in sight, and all within 8 yards
  duration: One scene
  use: trial
  trial: { resist: Physical, difficulty: 3, penalty: 3, scope: all }
  radius: 8
