name: Thorn and Blossom
type: discipline
icon: vine-flower
tint: green
system:
  key: thornAndBlossom
  group: restricted
  family: elemental
  description: "The path of wood: the cure and the poison grow on one stem."
  ranks:
    - name: Green Counsel
      text: Plants tell you what they are for. Add two bonus dice when you work with them, and on a success ask the GM what one of them would cure or what it would kill.
      when: Working with plants
      ours: true
      requires:
        - { kind: aspect, options: [wood] }
      roll:
        skills: [medicine, lore, expert, intuition]
        effects:
          - { kind: bonus, amount: 2 }
          - kind: ask
            amount: 1
            text: |-
              What would this plant cure?
              What would it kill, and how quickly?
    - name: Nettle Touch
      text: Your touch raises blisters. A hit deals 1 more shock, and the victim loses a die from their next roll.
      ours: true
      requires:
        - { kind: aspect, options: [wood] }
        - { kind: essence, amount: 2 }
      roll:
        use: attack
        effects:
          - { kind: shock, amount: 1 }
          - { kind: hinder, amount: 1 }
    - name: Sap Rises
      text: You coax a body to mend as a tree does in spring. If your Medicine roll succeeds, the patient clears shock equal to 1 + your Essence.
      ours: true
      requires:
        - { kind: aspect, options: [wood] }
        - { kind: essence, amount: 2 }
      roll:
        skills: [medicine]
        effects:
          - { kind: heal, amount: 1, plus: essence }
    - name: Heartwood
      text: You have put on rings, like an oak. You have two more health boxes, and marking them costs you no dice.
      ours: true
      duration: permanent
      requires:
        - { kind: aspect, options: [wood] }
        - { kind: essence, amount: 3 }
      grants:
        - { kind: health, amount: 2 }
    - name: A Year in a Breath
      text: A year's worth of briars erupts around your enemies. A hit adds four area dice, and puts two curse dice in the victim's next roll.
      ours: true
      requires:
        - { kind: aspect, options: [wood] }
        - { kind: essence, amount: 4 }
        - { kind: kind, options: [god, elemental] }
      roll:
        use: attack
        effects:
          - { kind: area, amount: 4 }
          - { kind: curse, amount: 2 }
