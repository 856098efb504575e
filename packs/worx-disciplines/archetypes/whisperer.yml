name: The Whisperer
type: discipline
icon: conversation
tint: violet
system:
  key: whisperer
  group: restricted
  family: archetype
  description: Kings have armies, and you have heard something about the king. This is the path of gossips, spymasters and the person who does the laundry.
  ranks:
    - name: Have You Heard
      text: People tell you things and are surprised afterwards. Spend a while in company, and on a success ask the GM two questions about its news, its silences, its debts or its affairs.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [graces, jest]
        effects:
          - kind: ask
            amount: 2
            text: |-
              What is everyone here talking about?
              What is everyone careful not to talk about?
              Who is in debt, and to whom?
              Who is meeting whom in secret?
    - name: Faster Than Horses
      text: You know exactly which three people to swear to secrecy. Roll Knowledge if it is your better stat, and on a success a story spreads as far in an hour as it would have in a month.
      when: Spreading a story
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [graces, lie, fascinate]
        effects:
          - { kind: shorten, amount: 3 }
          - { kind: swapStat, option: knowledge }
    - name: A Word in the Right Ear
      text: By the time your friend arrives, everyone has always liked them. On a success, one target adds two dice to Charm rolls until the talk moves on.
      when: You keep up only one such reputation at a time
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [graces, plead]
        effects:
          - {
              kind: condition,
              option: bonus,
              amount: 2,
              rolls: charm,
              lasts: lasting,
              text: Well spoken of,
              on: first,
            }
    - name: Mud Sticks
      text: It need not be true, as long as it is easy to picture. If you succeed, one target's Command rolls are 3 more difficult and their Charm rolls lose two dice, until they clear their name.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [lie, jest]
        effects:
          - {
              kind: condition,
              option: difficulty,
              amount: 3,
              rolls: command,
              lasts: lasting,
              text: A laughing stock,
              on: first,
            }
          - {
              kind: condition,
              option: penalty,
              amount: 2,
              rolls: charm,
              lasts: lasting,
              text: Talked about,
              on: first,
            }
    - name: I Know What You Did
      text: You lean close and say four words. Once a scene, your success lets you choose one target's secret, and it has always been so. They gain a Passion to keep it buried, worth three dice.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [intimidate, graces]
        effects:
          - kind: establish
            amount: 1
            text: |-
              They betrayed the one that they serve.
              They are not who they claim to be.
              They have a child or lover hidden away.
          - {
              kind: condition,
              option: passion,
              amount: 3,
              lasts: lasting,
              text: Keep the secret buried,
              on: first,
            }
