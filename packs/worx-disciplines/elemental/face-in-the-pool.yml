name: The Face in the Pool
type: discipline
icon: mirror-mirror
tint: black
system:
  key: faceInThePool
  group: restricted
  family: elemental
  description: The water path of illusion and change. A reflection is a perfect likeness that owes nothing to the truth.
  ranks:
    - name: Ripple
      text: Your outline wavers like something on a riverbed. Roll Stealth or Lie with Charm, if that is higher than the usual stat, and on a success each target's Sense rolls are 2 more difficult until the next round ends.
      ours: true
      requires:
        - { kind: aspect, options: [water] }
      roll:
        skills: [stealth, lie]
        effects:
          - { kind: swapStat, option: charm }
          - {
              kind: condition,
              option: difficulty,
              amount: 2,
              rolls: sense,
              lasts: round,
              text: Eyes swimming,
            }
    - name: Borrowed Reflection
      text: "You lift an image off the water and lay it over something else. On a success, choose a disguise that lasts the scene: for yourself, for a thing in your hand, or for a door, pit or person nearby."
      ours: true
      requires:
        - { kind: aspect, options: [water] }
      roll:
        skills: [lie, perform]
        effects:
          - kind: establish
            amount: 1
            text: |-
              You look and sound like someone whom you have seen reflected.
              A thing that you hold looks like another of its size.
              A doorway, pit or person nearby looks like bare wall or floor.
    - name: Which of Us Is Wet
      text: There are suddenly two of you, and one is made of pond. Once a scene and with no roll, the next blow bursts the double and deals you only its area damage.
      ours: true
      requires:
        - { kind: aspect, options: [water] }
        - { kind: essence, amount: 2 }
      roll:
        use: none
        once: true
        effects:
          - { kind: shield, on: self }
    - name: Run Through Their Fingers
      text: For a moment you have no shape for anything to cling to. With no roll, you slip every plight, shed two harmful conditions and clear 1 shock.
      ours: true
      motes: 3
      requires:
        - { kind: aspect, options: [water] }
        - { kind: essence, amount: 3 }
      roll:
        use: none
        effects:
          - { kind: free, on: self }
          - { kind: cleanse, amount: 2, on: self }
          - { kind: heal, amount: 1, on: self }
    - name: The World Upside Down
      text: You turn the whole scene over like a lake turning over the sky, and only you know which half is real. Once a scene, your success puts three curse dice in every roll that your targets make until the scene ends.
      ours: true
      requires:
        - { kind: aspect, options: [water] }
        - { kind: essence, amount: 4 }
      roll:
        once: true
        skills: [lie, perform]
        effects:
          - { kind: condition, option: cursed, amount: 3, text: Lost among reflections }
