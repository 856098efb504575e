name: The Ribcage Remembers
type: spell
icon: ribcage
tint: silver
system:
  description: >-
    You remind a skeleton that it will outlast the rest, and it tries to leave early.


    Your target rolls Stamina + Resistance at difficulty 3. If they fail, they lose two health levels to
    lethal damage, and a die from Physical rolls for the scene.
  art: necromancy
  circle: 1
  cost: { motes: 15, willpower: 1 }
  target: One living foe in sight
  duration: Instant
  use: trial
  trial: { resist: Physical, difficulty: 3, penalty: 1, scope: physical }
  harm: { amount: 2, kind: lethal }
