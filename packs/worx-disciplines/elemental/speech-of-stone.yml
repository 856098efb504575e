name: The Speech of Stone
type: discipline
icon: stone-pile
tint: white
system:
  key: speechOfStone
  group: restricted
  family: elemental
  description: The earth path of working rock. Stone is slow to make a friend and never forgets one.
  ranks:
    - name: Ask the Wall
      text: You lay your cheek against the rock and wait for it to finish a sentence. On a success, ask the GM who has passed it today, what lies behind it, or where it is weakest.
      ours: true
      requires:
        - { kind: aspect, options: [earth] }
      roll:
        skills: [scrutinize, intuition]
        effects:
          - kind: ask
            amount: 1
            text: |-
              Who has passed over or by this stone today?
              What lies behind or beneath it?
              Where is it weakest?
    - name: Clay to My Hands
      text: Granite takes your thumbprint. When you dig, build or carve, you may roll Body for it, and a success does a month's work in a day or a day's work in a minute.
      when: Digging, building or carving in earth or stone
      ours: true
      requires:
        - { kind: aspect, options: [earth] }
      roll:
        skills: [expert, athletics]
        effects:
          - { kind: shorten, amount: 2 }
          - { kind: swapStat, option: body }
    - name: The Ground Takes Hold
      text: You stamp, and the floor closes over an enemy's ankles. If you succeed, one target is pinned until they break free, and their defences are 1 more difficult until the next round ends.
      when: The target stands on earth or stone
      ours: true
      requires:
        - { kind: aspect, options: [earth] }
        - { kind: essence, amount: 2 }
      roll:
        skills: [athletics, dominion]
        effects:
          - { kind: plight, option: pinned, on: first }
          - {
              kind: condition,
              option: difficulty,
              amount: 1,
              rolls: defence,
              lasts: round,
              text: Sunk to the knees,
              on: first,
            }
    - name: Raise a Rampart
      text: The bedrock sits up. Once a scene and with no roll, every target gains armour equal to 1 + your Essence against the next blow, and you leave a wall, a sealed door or a bridge behind.
      ours: true
      requires:
        - { kind: aspect, options: [earth] }
        - { kind: essence, amount: 3 }
      roll:
        use: none
        effects:
          - { kind: ward, amount: 1, plus: essence }
          - kind: establish
            amount: 1
            text: |-
              A chest-high wall runs where you point.
              A doorway or passage is sealed with rock.
              A stair or bridge of stone spans the gap.
        once: true
    - name: The Earth Shrugs
      text: You ask the land to turn over in its sleep. Once a scene, your success deals every target 3 shock past armour and throws them prone, and each mob suffers a Morale Attack of 6.
      ours: true
      requires:
        - { kind: aspect, options: [earth] }
        - { kind: essence, amount: 4 }
        - { kind: kind, options: [god, elemental] }
      roll:
        once: true
        skills: [athletics, dominion]
        effects:
          - { kind: harm, amount: 3 }
          - { kind: plight, option: prone }
          - { kind: rout, amount: 6 }
