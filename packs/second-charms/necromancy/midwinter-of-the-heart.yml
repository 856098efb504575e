name: Midwinter of the Heart
type: spell
icon: frozen-orb
tint: silver
system:
  description: >-
    Everyone there learns the date on which they will be mentioned for the last time. Few fight well
    afterwards.


    Your target and everyone within 20 yards of them, except you, roll Conviction at difficulty 3. Those who
    fail lose three dice from every roll for the scene.
  art: necromancy
  circle: 2
  cost: { motes: 25, willpower: 2 }
  target: A spot in sight, and all within 20 yards
  duration: One scene
  use: trial
  trial: { resist: Conviction, difficulty: 3, penalty: 3, scope: all }
  radius: 20
