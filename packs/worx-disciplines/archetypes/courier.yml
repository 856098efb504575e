name: The Courier
type: discipline
icon: wingfoot
tint: silver
system:
  key: courier
  group: restricted
  family: archetype
  description: The message gets through. Mountains, sieges and the recipient's wish not to hear it are details.
  ranks:
    - name: Seven-League Stride
      text: The road is shorter for someone who is expected. Your roll to travel ignores your wounds, and a success makes a month's journey take a week, or a day's an hour.
      when: Travelling with something to deliver
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [athletics, dominion]
        effects:
          - { kind: shorten, amount: 1 }
          - { kind: ignore, option: wounds }
    - name: Make Way
      text: You are through the gap before it knows that it is one. Your running or dodging acts ahead of every other set in the round, and a success ends your plights.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [athletics, dodge]
        effects:
          - { kind: first }
          - { kind: free, on: self }
    - name: To the Hand of
      text: "A name on a letter tugs like a fish on a line. On a success, ask the GM two questions: where the person is, how to reach them, what is in the way, or who else is after your charge."
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [intuition]
        effects:
          - kind: ask
            amount: 2
            text: |-
              Where is the person that I name?
              What is the quickest way to them?
              What stands in that way?
              Who else wants what I carry?
    - name: Word on the Wind
      text: You no longer need to arrive in order to deliver. With no roll, send a few words to anyone that you have met, trade one breath of speech with them, or be heard by everyone within a mile.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: none
        effects:
          - kind: establish
            amount: 1
            text: |-
              Someone that you have met hears a short message from you, wherever they are.
              Someone that you have met hears you, and can answer in one breath.
              Everyone within a mile hears one sentence.
    - name: Passengers
      text: People are only parcels that complain. Once a scene, every companion that you target slips their plights and adds two dice to defences until the next round ends, and you carry them all outside the walls, across the field or a mile away.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        use: none
        once: true
        effects:
          - { kind: free }
          - { kind: condition, option: bonus, amount: 2, rolls: defence, lasts: round, text: Swept along }
          - kind: establish
            amount: 1
            text: |-
              You and your companions are outside the walls.
              You and your companions are at the side of someone in sight.
              You and your companions are a mile down the road.
