name: The Tally of Ashes
type: discipline
icon: abacus
tint: brass
system:
  key: tallyOfAshes
  group: esoteric
  description: >-
    The art of reading what a ledger, a storeroom or a witness has left out.


    **Guarded by the Cinder Clerks of Nexus,** who are hired after a warehouse burns to say what was really in
    it. An apprentice sifts ash for five years. A Clerk must give a true count to anyone who pays one dinar,
    and may never own more than can be carried. Those who pick up the Tally without leave find their own
    affairs audited, and the results nailed up in the market.
  ranks:
    - name: Count the Nails
      text: >-
        Even a fire leaves the hinges behind. Add a bonus die to work out, from remains or records, what
        used to be in a place.
      when: Examining remains or records
      ours: true
      roll:
        skills: [scrutinize, awareness]
        effects:
          - { kind: bonus, amount: 1 }
    - name: Round Numbers
      text: >-
        Invented figures are always too tidy. When you look for a fraud, the difficulty is two lower.
      when: Looking for a fraud
      ours: true
      roll:
        skills: [scrutinize, empathy, student]
        effects:
          - { kind: difficulty, amount: -2 }
    - name: Carry the Remainder
      text: >-
        Two useless facts can make a useful one. When you piece evidence together, you may turn your two
        highest waste dice into a pair, at the lower of their faces.
      when: Piecing evidence together
      ours: true
      roll:
        skills: [scrutinize, lore, student]
        effects:
          - { kind: salvage, amount: 1 }
    - name: Present the Bill
      text: >-
        Tell someone exactly what they are hiding, and add a bonus die to bargain with them or frighten
        them. If you succeed, their next roll takes a penalty of two.
      when: You know what they are hiding
      ours: true
      roll:
        skills: [haggle, intimidate]
        effects:
          - { kind: bonus, amount: 1 }
          - { kind: hinder, amount: 2 }
    - name: The Books Balance
      text: >-
        After you have spent a night with the evidence, your roll to make sense of it has a master die.
      when: After a night's study
      ours: true
      roll:
        skills: [scrutinize, lore, student, strategy]
        effects:
          - { kind: master, amount: 1 }
