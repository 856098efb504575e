name: The Smoke Step
type: discipline
icon: dodging
tint: silver
system:
  key: smokeStep
  group: restricted
  family: general
  description: The art of the dodge. Beginners learn to be somewhere else; masters leave witnesses arguing over whether they were there at all.
  ranks:
    - name: Never Where I Fell
      text: Being thrown down is only another way of moving. This dodge takes no penalty for being prone or pinned, and if it succeeds you end it on your feet, free and armed.
      ours: true
      requires:
        - { kind: pool }
      roll:
        use: defence
        skills: [dodge]
        effects:
          - { kind: ignore, option: plights }
          - { kind: free, on: self }
    - name: Gone Before the Thought
      text: You move when your enemy decides, and not when they strike. This dodge acts ahead of every other set, so it can gobble an attack of any width that is no higher than it.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: defence
        skills: [dodge]
        effects:
          - { kind: first }
    - name: Let Them Overreach
      text: You stay until the last instant, so that they put their whole weight into empty air. If your dodge succeeds, your target falls prone.
      when: The target is attacking you hand to hand
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: defence
        skills: [dodge]
        effects:
          - { kind: plight, option: prone, on: first }
    - name: It Is Written in the Shoulders
      text: Bodies announce their plans, and you have learned the language. You declare your actions as if your Sense were 3 higher, and you dodge with Sense whenever that is better than Coordination.
      ours: true
      duration: permanent
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      grants:
        - { kind: foresight, amount: 3 }
      roll:
        use: defence
        skills: [dodge]
        effects:
          - { kind: swapStat, option: sense }
    - name: Only Smoke
      text: The blades meet in the middle of a shape that is already drifting apart. Your dodge stops every attack on you this round, and you leave one harmful condition behind in the smoke. If you roll no set, you may turn your two highest waste dice into one.
      ours: true
      motes: 8
      requires:
        - { kind: pool }
        - { kind: essence, amount: 4 }
        - { kind: excellency, options: [solar, infernal, abyssal, lunar, sidereal] }
      roll:
        use: defence
        skills: [dodge]
        effects:
          - { kind: flawless }
          - { kind: salvage, amount: 1 }
          - { kind: cleanse, amount: 1, on: self }
