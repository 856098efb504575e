name: The Green Parliament
type: discipline
icon: oak
tint: green
system:
  key: greenParliament
  group: restricted
  family: elemental
  description: The wood path of commanding plants. They have always had opinions; what they lacked was someone to call the vote.
  ranks:
    - name: What the Grass Saw
      text: "Every bent stem is eager to complain. On a success, ask the GM two questions: who passed, when, where they are now, or what grows here that you can use."
      ours: true
      requires:
        - { kind: aspect, options: [wood] }
      roll:
        skills: [awareness, intuition]
        effects:
          - kind: ask
            amount: 2
            text: |-
              Who has come this way, and how many?
              How long ago, and in what haste?
              Where are they now, if they stand on growing things?
              What here is good to eat or to heal with?
    - name: A Bow from the Bough
      text: A branch comes away in your hand already strung, and buds its own arrows. For the scene you have a ranged weapon that deals width + 1 killing.
      ours: true
      duration: scene
      requires:
        - { kind: aspect, options: [wood] }
      grants:
        - { kind: weapon, amount: 1, label: Living bow, options: [ranged] }
    - name: Bindweed
      text: Creepers follow your blow and finish the argument. Whoever you hit is pinned until they break free, and takes all of the damage as shock.
      ours: true
      requires:
        - { kind: aspect, options: [wood] }
        - { kind: essence, amount: 2 }
      roll:
        use: attack
        effects:
          - { kind: plight, option: pinned }
          - { kind: merciful }
    - name: A Hedge About My People
      text: You ask for shelter, and it is voted through. On a success, every target grows bark worth 1 armour for the scene, and you choose a hedge, a living bridge or a hidden trail besides.
      ours: true
      requires:
        - { kind: aspect, options: [wood] }
        - { kind: essence, amount: 3 }
      roll:
        skills: [dominion, expert]
        effects:
          - { kind: condition, option: armour, amount: 1, text: Coat of bark }
          - kind: establish
            amount: 1
            text: |-
              A thorn hedge rings the place.
              A tree grows to the height or across the gap that you need.
              The undergrowth closes over your trail.
    - name: The Forest Marches
      text: The trees pull up their feet. Once a scene, your success pins every target and crushes them for 1 shock a round until the scene ends, and each mob suffers a Morale Attack of 5.
      ours: true
      requires:
        - { kind: aspect, options: [wood] }
        - { kind: essence, amount: 4 }
        - { kind: kind, options: [god, elemental] }
      roll:
        once: true
        skills: [dominion, tactics]
        effects:
          - { kind: plight, option: pinned }
          - { kind: condition, option: bleed, amount: 1, text: Roots tightening }
          - { kind: rout, amount: 5 }
