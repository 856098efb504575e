name: Infernal
type: reincarnated-exaltation
icon: daemon-skull
tint: brass
system:
  summary: The wronged, armed by Hell.
  description: >-
    The titans who made the world were overthrown, and locked away in Hell. They offer their power to people
    whom the world has failed. Each caste serves one of them, and favors the Supernatural Ability that bears
    that patron's name. _Cecelyne's power is from the original game. The other caste powers and the sample Curses
    are our additions._
  accent: brass
  lineage: Infernal
  pace: swift
  grant: caste
  supernatural: [Malfeas, Cecelyne, She Who Lives In Her Name, Adorjan, Ebon Dragon]
  castes:
    - name: Malfeas
      ability: Malfeas
      power: >-
        Servants of the demon king. Green fire takes 3 + your Essence in Health from one target, and for the
        scene it is a Fact that a wall or gate beside them is ash.
      powers:
        - name: The Green Sun Looks
          activation: simple
          mostTargets: 1
          effects:
            - { kind: harm, amount: 3, addsEssence: true }
            - { kind: fact, text: "{name} has burned a way through." }
    - name: Cecelyne
      ability: Cecelyne
      power: >-
        Servants of the endless desert. Take over the domain of a lesser god, such as a well or a market.
        Say what you now rule, which is a Fact for the day.
      powers:
        - name: Usurp the Shrine
          activation: simple
          effects:
            - { kind: fact, lasts: day }
    - name: She Who Lives In Her Name
      ability: She Who Lives In Her Name
      power: >-
        Servants of perfect order. Everything in sight falls into line. You move each target one range band,
        and hold them there for a round, unless their Soak is higher than your Essence + 3.
      powers:
        - name: Put in Order
          activation: simple
          resistedBy: soak
          effects:
            - { kind: move, amount: 1 }
            - { kind: hold }
    - name: Adorjan
      ability: Adorjan
      power: >-
        Servants of the silent wind. All sound about you dies. For the scene, your targets lose 3 successes
        on social actions, and you cannot be held or followed.
      powers:
        - name: Silence Falls
          activation: free
          duration: scene
          rolls: influence
          effects:
            - { kind: fewerSuccesses, amount: 3 }
            - { kind: unbound }
    - name: Ebon Dragon
      ability: Ebon Dragon
      power: >-
        Servants of the first shadow. Slip out of every hold, hindrance, hostile Power and influence of the
        day, and reappear up to two range bands away.
      powers:
        - name: The Loophole
          activation: reflexive
          effects:
            - { kind: free, on: self }
            - { kind: restore, on: self }
            - { kind: move, amount: 2, on: self }
  bannerIdea: An Infernal's anima is usually green fire and brass, twisted toward the patron's shape.
  curseIdeas:
    - flaw: I forget no injury.
      trigger: Someone powerful goes unpunished.
      outburst: I bring their house down with everyone in it.
    - flaw: I will never kneel again.
      trigger: I am given an order.
      outburst: I do the opposite, at any price.
