name: Harmony
type: discipline
icon: yin-yang
tint: green
system:
  key: harmony
  group: virtue
  description: >-
    Harmony is the virtue of balance, in which everything has a place where it fits. Its ranks help you to
    work with others and to calm strife.
  ranks:
    - name: The Sour Note
      text: You notice what does not belong. Add a bonus die to find it.
      when: Seeking what is out of place
      ours: true
      roll:
        stats: [sense]
        effects:
          - { kind: bonus, amount: 1 }
    - name: Second Voice
      text: >-
        You fall into step without thinking. When you act together with an ally, one of your dice is an
        expert die showing 5.
      when: Acting in concert with an ally
      ours: true
      roll:
        effects:
          - { kind: expert, amount: 1, face: 5 }
    - name: Still Water
      text: >-
        Magic resists you less when you use it to put things right. When a casting would restore a balance,
        remove two of its wyld dice.
      when: Casting to restore a balance
      ours: true
      roll:
        use: casting
        effects:
          - { kind: steady, amount: 2 }
    - name: Anger Has No Footing
      text: >-
        Your calm is hard to shout at. If your roll to settle a quarrel succeeds, those who still want to
        fight take a penalty of three on their next roll.
      when: Calming a quarrel
      ours: true
      roll:
        skills: [graces, plead, fascinate, perform]
        effects:
          - { kind: hinder, amount: 3 }
    - name: Everything in Its Place
      text: >-
        For a scene, so long as you start no violence, events arrange themselves around you. On each roll
        you may trade up to two points of a set's height for width, or of its width for height.
      when: You have started no violence
      ours: true
      duration: scene
      roll:
        effects:
          - { kind: squish, amount: 2 }
          - { kind: stretch, amount: 2 }
