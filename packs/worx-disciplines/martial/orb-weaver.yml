name: Orb Weaver Style
type: discipline
icon: spider-web
tint: silver
system:
  key: orbWeaver
  group: celestial
  description: The spider does not chase anything. Its students spin Essence into threads too fine to see, and spend the fight arranging for the enemy to have already lost it.
  ranks:
    - name: A Tremor in the Thread
      text: You string the room with attention and feel every foot that falls. For the scene you declare as if your Sense were 2 higher, may dodge or parry with Sense, and can gobble attacks of any height.
      ours: true
      duration: scene
      requires:
        - { kind: essence, amount: 2 }
      grants:
        - { kind: foresight, amount: 2 }
      roll:
        use: defence
        skills: [dodge, parry]
        effects:
          - { kind: swapStat, option: sense }
          - { kind: anyHeight }
    - name: First Strand
      text: Your touch leaves something behind that catches on everything. This attack loses no die for its maneuver, and whoever it hits loses a die from their defences for the scene.
      ours: true
      requires:
        - { kind: essence, amount: 2 }
      roll:
        use: attack
        effects:
          - { kind: condition, option: penalty, amount: 1, rolls: defence, text: Trailing silk }
          - { kind: ignore, option: maneuver }
    - name: Orb Weaver Form
      text: You rise on to your fingertips and toes, and the floor becomes optional. For the scene you cannot be knocked prone, and can lash out with a silk line, a ranged weapon that deals width + 1 shock.
      ours: true
      duration: scene
      requires:
        - { kind: essence, amount: 3 }
      grants:
        - { kind: weapon, amount: 1, label: Silk line, options: [ranged, shock] }
        - { kind: immune, options: [prone] }
    - name: Wrapped for Later
      text: Three quick turns, and the enemy is a parcel. Whoever you hit is both pinned and disarmed.
      ours: true
      requires:
        - { kind: essence, amount: 3 }
      roll:
        use: attack
        effects:
          - { kind: plight, option: pinned }
          - { kind: plight, option: disarmed }
    - name: The Spider Dines
      text: There is no hurry now. Once a scene, your attack on a pinned foe cannot be gobbled. A hit clears as much of your shock as your Essence, and the victim takes 2 shock a round until the scene ends.
      when: The target is pinned
      ours: true
      requires:
        - { kind: essence, amount: 4 }
      roll:
        use: attack
        once: true
        effects:
          - { kind: unblockable }
          - { kind: heal, amount: 0, plus: essence, on: self }
          - { kind: condition, option: bleed, amount: 2, text: Dissolving }
