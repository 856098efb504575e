name: Abyssal
type: reincarnated-exaltation
icon: eclipse
tint: blood
system:
  summary: Champions of the dead, taken at their last breath.
  description: >-
    As you lay dying, a lord of the Underworld offered you more time in return for your name and your
    service. You said yes. Whether you still serve is up to you. An Abyssal is a Solar's dark reflection:
    they have no Supernatural Ability but Occult, and may name any one Ability as Favored. _The original game has
    no rules for Abyssals, so all of this is our addition._
  accent: blood
  lineage: Abyssal
  pace: swift
  grant: any
  castes:
    - name: Dusk
      power: >-
        Soldiers of the grave. For a scene, each Strike of yours that hits gives you 2 Impulse, and its
        victim loses 2 dice on their next roll.
      powers:
        - name: The Field Is Mine
          activation: free
          duration: scene
          rolls: strike
          effects:
            - { kind: impulse, amount: 2, when: success }
            - { kind: hinder, when: success }
    - name: Midnight
      power: >-
        Priests of oblivion. As many Lesser Foes as 2 + your Essence lose 4 Health, and for the scene it is
        a Fact that the nearby dead rise to serve you.
      powers:
        - name: Sermon for the Fallen
          activation: simple
          mostTargets: 2
          targetsAddEssence: true
          resistedBy: lesser
          effects:
            - { kind: harm, amount: 4 }
            - { kind: fact, text: "The dead of this place rise and serve {name}." }
    - name: Daybreak
      power: >-
        Scholars of dead things. Ask the GM two questions about how something died or how it can be
        destroyed, and gain 3 sorcerous motes.
      powers:
        - name: Anatomy of the World
          activation: simple
          effects:
            - { kind: ask, amount: 2 }
            - { kind: sorcery, amount: 3 }
    - name: Day
      power: >-
        Spies among the living. For a scene you pass for an ordinary mortal: you have +3 Guile, and your
        anima stays unseen below Bonfire.
      powers:
        - name: Borrowed Pulse
          activation: free
          duration: scene
          effects:
            - { kind: guile, amount: 3 }
            - { kind: veil }
    - name: Moonshadow
      power: >-
        Envoys of the dead. Witness a willing target's oath, which becomes a full Intimacy. For the story,
        the dread of it gives them −1 Resolve and Guile.
      powers:
        - name: Sworn on the Grave
          activation: simple
          mostTargets: 1
          effects:
            - { kind: oath }
            - { kind: shaken, amount: 1, lasts: story }
  bannerIdea: An Abyssal's anima is usually darkness edged with red, in which candles gutter and the dead look on.
  curseIdeas:
    - flaw: I gave up my name, and I want it back.
      trigger: Someone treats me as the person that I was.
      outburst: I destroy whatever reminded me, so that it cannot happen again.
    - flaw: Everything ends, so nothing is worth saving.
      trigger: Someone whom I protected dies anyway.
      outburst: I stop helping, and explain to each of my friends how they will die.
