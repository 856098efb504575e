name: The Blade My Father Left Me
type: worx-spell
icon: broadsword
tint: violet
system:
  description: >-
    Tell where your father's weapon has been hidden all these years, and reach in. You are no longer prone,
    pinned or disarmed. Your weapon becomes that heirloom for the scene, and adds two dice to your attacks.
    Afterwards it is what it was before.


    *An addition of this project.*
  magic: shaping
  school: { key: sword, name: Sword Shaping }
  rank: 2
  skill: fight
  effects:
    - { kind: free, on: self }
    - { kind: condition, option: bonus, amount: 2, rolls: attack, on: self, text: The heirloom blade }
