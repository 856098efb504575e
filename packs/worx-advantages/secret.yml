name: A Secret
type: discipline
icon: secret-door
tint: brass
system:
  key: secret
  group: advantage
  description: >-
    You know something that a person of importance needs kept quiet. Decide who and what with the GM.
  ranks:
    - name: Leverage
      text: >-
        Add two bonus dice to Intimidate or Haggle when you threaten that person with the secret. It is
        worthless once it gets out.
      when: Using the secret against its owner
      ours: true
      duration: permanent
      xp: 20
      roll:
        skills: [intimidate, haggle]
        effects:
          - { kind: bonus, amount: 2 }
