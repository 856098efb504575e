name: The Bell That Has No Tongue
type: spell
icon: ringing-bell
tint: silver
system:
  description: >-
    It swings once, and the silence spreads outwards. Birds fall, fires go out, and hearts wait politely for
    a sound that does not come.


    Your target and everyone within 100 yards of them, except you, roll Stamina + Resistance at difficulty
    5. Those who fail lose four health levels to aggravated damage.
  art: necromancy
  circle: 3
  cost: { motes: 50, willpower: 3 }
  target: A spot in sight, and all within 100 yards
  duration: Instant
  use: trial
  trial: { resist: Physical, difficulty: 5 }
  harm: { amount: 4, kind: aggravated }
  radius: 100
