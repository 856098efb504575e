name: Exalted Path
type: discipline
icon: aura
system:
  key: exalted
  group: internal
  openTo: [solar, infernal, abyssal, lunar, sidereal, terrestrial, alchemical]
  description: >-
    An Exalt is a mortal whom a god or a greater power has chosen and filled with its strength. This path
    holds what all of them have in common.
  ranks:
    - name: The Second Breath
      text: >-
        You will live for centuries, and whenever a rule gives you a fraction, you round it up. You may
        study martial arts: you can buy the Perfected Lotus up to rank 2 (Planting), which teaches advanced
        and expert maneuvers.
      duration: permanent
      grants:
        - { kind: lotus, amount: 2 }
        - { kind: roundUp }
    - name: Slow to Die
      text: >-
        A wound that would kill a mortal leaves you time to be saved. You gain dying boxes equal to your
        Body. When killing damage fills your health track, you mark one each round, and die only when all
        are marked.
      duration: permanent
      grants:
        - { kind: dyingByBody }
    - name: Glory Repaid
      text: >-
        Doing something splendidly refreshes you. When a roll with a stunt succeeds, you regain two motes
        for each stunt die.
      duration: permanent
      grants:
        - { kind: stuntMotes, amount: 2 }
    - name: Knitting Flesh
      text: >-
        You heal four times as fast as a mortal, and may roll to Rest four times a day.
      duration: permanent
      grants:
        - { kind: healing, amount: 4 }
    - name: Known to the Courts
      text: >-
        Gods and elementals have heard of you, and treat you with more respect than they show to other
        Exalts of your kind. The GM decides what doors that opens.
      duration: permanent
