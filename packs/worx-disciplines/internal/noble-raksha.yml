name: Noble Raksha Path
type: discipline
icon: jewel-crown
tint: violet
system:
  key: nobleRaksha
  group: internal
  openTo: [nobleRaksha]
  description: >-
    Common raksha are the extras in the stories of the Wyld. The nobles are its heroes and villains.
  ranks:
    - name: Larger than Life
      text: >-
        You are more than any real person could be. One of your stats and three of your skills can be bought
        up to 6, in place of the usual 5.
      duration: permanent
      grants:
        - { kind: raisedStats, amount: 1 }
        - { kind: raisedSkills, amount: 3 }
    - name: Crumbs of Feeling
      text: >-
        Other people's strong feelings nourish you. Whenever someone near you uses a rank of a virtue that
        you also know, click Use to regain a mote.
      duration: permanent
      regains: 1
    - name: The Short Road
      text: >-
        Magic can stand in for a teacher. You can buy ranks in any esoteric path that you have seen used or
        read about, without joining the order that guards it. This is called force learning, and each use of
        such a rank costs motes equal to its number.
      duration: permanent
      grants:
        - { kind: forceLearn }
    - name: Never Far from Hand
      text: >-
        You can call a Wyld artifact to your hand from any distance, if you are attuned to it. This costs
        motes equal to its rating and takes an action. If you do other things in the same round, the call
        takes your widest set.
      duration: permanent
      grants:
        - { kind: summon, options: [wyld] }
    - name: Forge of Graces
      text: >-
        In any school of shaping where you know the Glamour Circle, you can learn rank 3, the Grace Circle.
        You must first pass an initiation in the story, which the GM confirms.
      duration: permanent
      grants:
        - { kind: magic, amount: 3, options: [shaping], needsStory: true, scope: sameSchool }
