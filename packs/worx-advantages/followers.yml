name: Followers
type: discipline
icon: rally-the-troops
tint: brass
system:
  key: followers
  group: advantage
  description: >-
    People have thrown in their lot with yours. They will carry, guard and run errands, and you must feed
    them. In a fight the GM makes them one WORX mob for you to command: they roll a die each, and their Threat, from 1 to 4, is how hard each
    is to fell. Each rank replaces the one before, and losses are made good between stories.
  ranks:
    - name: A Handful
      text: >-
        Five untrained people follow you, such as servants or admirers. They are a mob of Threat 1, who
        would run from a real fight.
      ours: true
      duration: permanent
      xp: 10
    - name: A Band
      text: >-
        Ten people who can handle a weapon follow you, such as bandits or caravan guards. They are a mob of
        Threat 2, enough to hold an inn.
      ours: true
      duration: permanent
      xp: 20
    - name: A Company
      text: >-
        Fifteen trained soldiers follow you. They are a mob of Threat 3, and a match for a small town's
        watch.
      ours: true
      duration: permanent
      xp: 30
