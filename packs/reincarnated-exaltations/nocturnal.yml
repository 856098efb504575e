name: Nocturnal
type: reincarnated-exaltation
icon: sands-of-time
tint: black
system:
  summary: Chosen of what might have been.
  description: >-
    Nocturnals stand outside destiny, and draw their power from all the things that might have happened and
    did not. One of their three Supernatural Abilities is Favored. _The Nebula's power is from the original game,
    which has no other caste. The sample Curses are our additions._
  accent: black
  lineage: Nocturnal
  pace: middling
  grant: supernatural
  supernatural: [Time, Luck, Paradox]
  castes:
    - name: Nebula
      power: >-
        Clouders of minds. Choose targets within 5 metres for each point of your Essence. For the scene they
        lose 1 success on mental rolls, or 2 on rolls to notice things.
      powers:
        - name: Cloud of Maybes
          activation: simple
          abilities: [Awareness, Craft, Integrity, Lore, Medicine, Navigation, Occult]
          effects:
            - { kind: fewerSuccesses, amount: 1, lasts: scene }
            - { kind: fewerSuccesses, amount: 1, lasts: scene, text: "Awareness" }
  bannerIdea: A Nocturnal's anima is usually deep night, with other versions of the scene flickering in it.
  curseIdeas:
    - flaw: Nothing is ever final.
      trigger: I must make a choice that cannot be unmade.
      outburst: I stake everything on a whim.
    - flaw: I mourn lives I never led.
      trigger: I meet someone whom I knew in another.
      outburst: I treat that life as the true one.
