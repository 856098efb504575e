name: Three Steps Behind the Mirror
type: spell
icon: mirror-mirror
tint: green
system:
  description: >-
    Your reflection takes your place in the world, and you stand a little to its left. Blows that are aimed
    at it tend to find only cold glass.


    For the scene, add 2 to your Dodge DV.
  circle: 1
  cost: { motes: 10, willpower: 1 }
  target: The caster
  duration: One scene
  effects: [{ kind: dodge, amount: 2 }]
