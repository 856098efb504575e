name: Solar
type: reincarnated-exaltation
icon: sun
system:
  summary: Human excellence, made boundless.
  description: >-
    The Sun chooses people who were already extraordinary, and removes every limit on what they can become.
    Solars once ruled the world, and are now hunted for it. A Solar has no Supernatural Ability but Occult,
    and may name any one Ability as Favored. _The caste powers are from the original game, with our rulings. The
    sample Curses are our additions._
  accent: gold
  lineage: Solar
  pace: swift
  grant: any
  castes:
    - name: Dawn
      power: >-
        Warriors. Fill as many targets as your Essence with fear or awe, even mindless ones. For the scene
        they lose 2 dice on every roll, and have −1 Resolve and Guile.
      powers:
        - name: Terror of the Morning
          activation: free
          targetsAddEssence: true
          effects:
            - { kind: fewerDice, amount: 2, lasts: scene }
            - { kind: shaken, amount: 1, lasts: scene }
    - name: Zenith
      power: >-
        Priests. For a scene, any creature of darkness, such as a demon or a ghost, loses 5 Health when it
        ends an action at Close range to you. Target it, and use this freely.
      powers:
        - name: Holy Ground
          activation: simple
          duration: scene
          effects:
            - { kind: harm, amount: 5, when: will }
    - name: Twilight
      power: >-
        Scholars. Work out how the events before you will unfold, and say so. Your prediction holds as a
        Fact for the scene.
      powers:
        - name: As I Calculated
          activation: simple
          effects:
            - { kind: fact }
    - name: Night
      power: >-
        Spies. For a scene your anima stays unseen while it is Glowing or Burning. A Bonfire still shows.
      powers:
        - name: Shuttered Lamp
          activation: free
          duration: scene
          effects:
            - { kind: veil }
    - name: Eclipse
      power: >-
        Envoys. Seal an oath that one of the GM's characters swears, so that it becomes a full Intimacy. Or,
        once a story, force a truce for a scene.
      powers:
        - name: Sealed Oath
          text: >-
            Heaven takes note of an oath that one of the GM's characters swears before you. It becomes a
            full Intimacy of theirs.
          activation: simple
          mostTargets: 1
          effects:
            - { kind: oath }
        - name: Envoy's Truce
          text: >-
            You invoke treaties older than any kingdom. For the scene, neither you nor your targets can
            attack.
          activation: simple
          oncePer: story
          effects:
            - { kind: peace, on: both, lasts: scene }
  bannerIdea: "A Solar's anima is usually sunlight of some hour: gold, white or the colours of dawn."
  curseIdeas:
    - flaw: I know better than anyone.
      trigger: Someone ignores my advice and suffers for it.
      outburst: I take command, and crush any argument.
    - flaw: I cannot look away from pain.
      trigger: I have to leave someone unhelped.
      outburst: I give away everything, including what my friends need.
