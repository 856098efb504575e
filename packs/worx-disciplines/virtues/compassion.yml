name: Compassion
type: discipline
icon: bleeding-heart
tint: red
system:
  key: compassion
  group: virtue
  description: >-
    Compassion is the virtue of caring about other people's pain. Its ranks help you to heal, shield and
    plead for those who suffer.
  ranks:
    - name: Where It Hurts
      text: You see the limp that pride is hiding. Add a bonus die to find or tend someone's suffering.
      when: Finding or tending another's suffering
      ours: true
      roll:
        skills: [empathy, medicine]
        effects:
          - { kind: bonus, amount: 1 }
    - name: Take Me Instead
      text: When you block a blow meant for someone weaker, your set gobbles one more die.
      when: Shielding someone weaker
      ours: true
      roll:
        use: defence
        effects:
          - { kind: gobble, amount: 1 }
    - name: Mercy's Hands
      text: >-
        Your touch does what a bandage cannot. If your roll to tend someone succeeds, they also heal shock
        equal to your commitment (your ranks in Compassion).
      when: Tending someone else
      ours: true
      roll:
        skills: [medicine, empathy]
        effects:
          - { kind: heal, amount: 0, plus: commitment }
    - name: The Weight of the Blade
      text: >-
        You make the cruel feel what they are about to do. Add a bonus die to plead for their victim. If you
        succeed, their next roll has two curse dice.
      when: Pleading for a victim
      ours: true
      roll:
        skills: [plead, inspire]
        effects:
          - { kind: bonus, amount: 1 }
          - { kind: curse, amount: 2 }
    - name: No One Else Dies Today
      text: >-
        You decide that nobody else dies today. For a scene, each roll that you make to save a life has a
        master die and ignores two points of penalty.
      when: Saving a life
      ours: true
      duration: scene
      roll:
        effects:
          - { kind: master, amount: 1 }
          - { kind: ease, amount: 2 }
