name: The Diplomat
type: discipline
icon: scroll-unfurled
tint: white
system:
  key: diplomat
  group: restricted
  family: archetype
  description: Every war ends with people sitting at a table. You see no reason not to start there.
  ranks:
    - name: A Guest in Every House
      text: You pick up manners the way a coat picks up burrs. Whenever your Empathy is better than your Graces or your grasp of a language, roll it in their place.
      ours: true
      duration: permanent
      requires:
        - { kind: pool }
      roll:
        skills: [graces, language]
        effects:
          - { kind: swapSkill, option: empathy }
    - name: What They Would Settle For
      text: You listen to the demand and hear the price behind it. On a success, ask the GM the least they would take, what they cannot be seen to yield, or who really decides.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [haggle, empathy]
        effects:
          - kind: ask
            amount: 1
            text: |-
              What is the least that they would accept?
              What can they not be seen to give up?
              Who really decides, on their side?
    - name: Flag of Truce
      text: You walk between the lines with your hands open, and everyone feels foolish. Once a scene, your success forbids every target to attack until the next round ends. It binds you too.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        once: true
        skills: [plead, graces]
        effects:
          - { kind: condition, option: bar, rolls: attack, lasts: round, text: Under truce }
          - {
              kind: condition,
              option: bar,
              rolls: attack,
              lasts: round,
              text: Bound by your own truce,
              on: self,
            }
    - name: Sealed with a Handshake
      text: Heaven files a copy of anything that you negotiate. On a success, you and every target gain a Passion to keep the bargain, worth three dice, until it is fulfilled.
      when: The parties have freely agreed terms
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [haggle]
        effects:
          - { kind: condition, option: passion, amount: 3, lasts: lasting, text: Keep the bargain }
          - {
              kind: condition,
              option: passion,
              amount: 3,
              lasts: lasting,
              text: Keep your own word,
              on: self,
            }
    - name: The Person of the Envoy
      text: To strike your embassy would be to strike the idea of speech. Once a scene, while you are unwounded, every companion that you target is proof against the next blow except for its area dice. Their own attacks are 2 more difficult for the scene.
      when: You and your party come openly, to talk
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        use: none
        once: true
        during: unhurt
        effects:
          - { kind: shield }
          - { kind: condition, option: difficulty, amount: 2, rolls: attack, text: Sworn to peace }
