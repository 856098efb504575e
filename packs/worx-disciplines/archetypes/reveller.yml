name: The Reveller
type: discipline
icon: wine-glass
tint: red
system:
  key: reveller
  group: restricted
  family: archetype
  description: The world is ending, as usual, and there is still some of the good wine left. You hold that joy is a kind of strength, and you train daily.
  ranks:
    - name: Steadier Drunk
      text: You have had so much practice at being impaired that it has become a style. When you have been drinking, a Body, Coordination or Charm roll ignores harmful conditions, and uses Vigor in place of its skill if that is higher.
      when: You have been drinking or feasting
      ours: true
      requires:
        - { kind: pool }
      roll:
        stats: [body, coordination, charm]
        effects:
          - { kind: ignore, option: hindrances }
          - { kind: swapSkill, option: vigor }
    - name: One More Cup
      text: Nobody keeps up with you, and everybody tries. On a success one companion loses a die from their rolls for the scene, and you ask the GM what they let slip about their master, their regrets or their duty.
      when: Drinking or feasting together
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [jest, fascinate]
        effects:
          - { kind: condition, option: penalty, amount: 1, text: Merry, on: first }
          - kind: ask
            amount: 1
            text: |-
              What do they let slip about their master?
              What do they wish that they had done with their life?
              What are they supposed to be doing right now?
    - name: Drink It In
      text: Other people meditate, and you have lunch. Every hour of rest gives you 3 more motes.
      ours: true
      duration: permanent
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      grants:
        - { kind: breath, amount: 3 }
    - name: A Night to Remember
      text: For one evening nobody is the Chosen of anything. If you succeed, every guest that you target heals as in two days of rest, and clears a tic of the Great Curse.
      when: You host a feast that lasts for hours
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        once: true
        skills: [jest, perform, graces]
        effects:
          - { kind: recover, amount: 2 }
          - { kind: soothe, amount: 1 }
    - name: Everybody Dances
      text: The tune gets into the sentries' feet, and they need both hands for clapping. Once a scene, your success disarms every target and gives them a Passion to join in, worth two dice, for the scene.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [perform, fascinate]
        effects:
          - { kind: plight, option: disarmed }
          - { kind: condition, option: passion, amount: 2, text: Join the revel }
