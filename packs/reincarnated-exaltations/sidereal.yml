name: Sidereal
type: reincarnated-exaltation
icon: night-sky
tint: violet
system:
  summary: Heaven's agents, who mend fate.
  description: >-
    Five goddesses, the Maidens, weave the world's destiny, and employ their Chosen to keep it on course.
    Mortals forget a Sidereal soon after meeting one. Each caste serves one Maiden, and favors the
    Supernatural Ability that bears its name. _Serenity's power is from the original game. The other caste powers
    and the sample Curses are our additions._
  accent: violet
  lineage: Sidereal
  pace: middling
  grant: caste
  supernatural: [Journey, Serenity, Battles, Secrets, Endings]
  castes:
    - name: Journey
      ability: Journey
      accent: gold
      power: >-
        Messengers. For the day it is a Fact that your company travels three times as fast. For the scene,
        you and your targets Dash and Disengage for no Impulse.
      powers:
        - name: The Road Rises
          activation: simple
          effects:
            - { kind: fact, lasts: day, text: "{name}'s company travels three times as fast." }
            - { kind: swift, on: both, lasts: scene }
    - name: Serenity
      ability: Serenity
      accent: blue
      power: >-
        Peacemakers. For a scene, add your Essence in dice to social actions that unite a group as large as
        a village. Targets who work against that lose half as many dice, rounded up.
      powers:
        - name: Common Cause
          activation: simple
          duration: scene
          rolls: influence
          effects:
            - { kind: dice, amount: 0, addsEssence: true }
            - { kind: fewerDice, amount: 0, addsEssence: true, halvesEssence: true }
    - name: Battles
      ability: Battles
      accent: red
      power: >-
        Strategists. Name this as the place where the fight is decided. You and your targets gain 2 Impulse,
        and add 1 damage to attacks for the scene.
      powers:
        - name: The Appointed Field
          activation: simple
          rolls: attack
          effects:
            - { kind: impulse, amount: 2, on: both }
            - { kind: damage, amount: 1, on: both, lasts: scene }
    - name: Secrets
      ability: Secrets
      accent: green
      power: >-
        Keepers of knowledge. The GM tells you what one target least wants known, and the target reveals an
        Intimacy.
      powers:
        - name: The Sealed File
          activation: simple
          mostTargets: 1
          effects:
            - { kind: ask, text: "What does this person least want known?" }
            - { kind: reveal }
    - name: Endings
      ability: Endings
      accent: violet
      power: >-
        Those who close accounts. Mark one target as near their end. They lose 2 Health, and have −2 Evasion
        and Soak for a round.
      powers:
        - name: The Hour Has Come
          activation: free
          mostTargets: 1
          effects:
            - { kind: harm, amount: 2 }
            - { kind: exposed, amount: 2 }
  bannerIdea: A Sidereal's anima is usually a quiet halo of stars in their Maiden's colour.
  curseIdeas:
    - flaw: The plan cannot be wrong.
      trigger: Events depart from what I foresaw.
      outburst: I force them back on course, whoever is in the way.
    - flaw: People are pieces.
      trigger: A friend forgets me.
      outburst: I spend my allies without telling them why.
