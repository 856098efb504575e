name: Ideal Battle Knowledge
type: move
icon: battle-gear
tint: red
system:
  identifier: ideal-battle-knowledge
  trigger: >-
    You can choose from three more questions in Survey The Field. They ask where the next attack will come
    from, what your enemy is after, and whose death would end the fight.
  description: It works far from any battlefield too, though its answers always lean towards a fight.
  alters:
    - move: survey-the-field
      options:
        - label: From where will they strike next?
        - label: What prize is my enemy after?
        - label: Whose death would make them yield?
