name: Temperance
type: discipline
icon: meditation
tint: blue
system:
  key: temperance
  group: virtue
  description: >-
    Temperance is the virtue of knowing when you have had enough. Its ranks reward patience and restraint,
    and make others stop and think.
  ranks:
    - name: No, Thank You
      text: >-
        You find it easy to refuse. Add a bonus die to resist drink, drugs, bribes or goading.
      when: Resisting temptation or provocation
      ours: true
      roll:
        skills: [integrity, vigor]
        effects:
          - { kind: bonus, amount: 1 }
    - name: Measure Twice
      text: >-
        If you take twice as long as a job needs, you may stretch your set by up to two points. Each point
        makes it one higher and one narrower.
      when: Taking twice as long
      ours: true
      roll:
        effects:
          - { kind: stretch, amount: 2 }
    - name: Only What Is Needed
      text: >-
        You strike to stop a foe, and not to kill. The attack takes a penalty of one, but has a master die
        and deals two more shock.
      when: Subduing without killing
      ours: true
      roll:
        use: attack
        effects:
          - { kind: penalty, amount: 1 }
          - { kind: master, amount: 1 }
          - { kind: shock, amount: 2 }
    - name: Count to Ten
      text: >-
        A quiet word makes the rash hesitate. If your roll succeeds, their next roll takes a penalty equal
        to your commitment (your ranks in Temperance).
      when: Urging someone to stop and think
      ours: true
      roll:
        skills: [plead, graces, instruct, intimidate]
        effects:
          - { kind: hinder, amount: 0, plus: commitment }
    - name: The Unrippled Pool
      text: >-
        Nothing hurries you. For a scene, so long as you take only one action a round, you ignore four
        points of penalty and remove a wyld die from every casting.
      when: Taking a single action
      ours: true
      duration: scene
      roll:
        effects:
          - { kind: ease, amount: 4 }
          - { kind: steady, amount: 1 }
