name: Captain Ledaal Oruvane
type: worx-exalt
icon: samurai-helmet
tint: blue
system:
  built: true
  kind: terrestrial
  caste: air
  concept: A Dragon-Blooded officer of the Wyld Hunt
  description: >-
    The Wyld Hunt is the empire's answer to newly Exalted Solars: find them young, and kill them. She has
    done it four times. The last was a boy of twelve, and she has not slept through a night since, so she
    needs very badly for the next one to be a monster.


    **Tactics.** She scouts first, clears the bystanders away, and attacks at dawn with a Legion Fang or
    two. She flares her anima to knock a sorcerer down, spends excellency dice on every thrust, and keeps
    her soldiers alive with her parry. She retreats in good order and returns with more.


    **Another way.** She keeps any truce that is made to protect mortals, and each one makes the next attack
    harder for her.


    *An addition of this project.*
  anima: >-
    A thunderhead, with hawks wheeling in it.
  passions:
    mission: Kill the Anathema before it learns what it can do
  essence: 3
  motes: { value: 30 }
  adjust: { health: 3 }
  stats: { body: 4, coordination: 4, sense: 4, knowledge: 3, command: 4, charm: 2 }
  skills:
    fight: { skill: fight, rating: 5, excellency: { terrestrial: 3 } }
    parry: { skill: parry, rating: 4, excellency: { terrestrial: 2 } }
    dodge: { skill: dodge, rating: 3 }
    tactics: { skill: tactics, rating: 4 }
    inspire: { skill: inspire, rating: 3 }
    awareness: { skill: awareness, rating: 4 }
    integrity: { skill: integrity, rating: 4 }
    athletics: { skill: athletics, rating: 3 }
  paths:
    exalted: { ranks: 2 }
    terrestrial: { ranks: 2 }
    lotus: { ranks: 2 }
    airAnima: { ranks: 1 }
    theDisciplineOfTheHunt: { ranks: 4 }
items:
  - "@worx-disciplines/exalted"
  - "@worx-disciplines/terrestrial"
  - "@worx-disciplines/perfected-lotus"
  - "@worx-animas/air"
  - "@worx-armoury/mail-hauberk"
  - "@worx-armoury/steel-helm"
  - name: The Discipline of the Hunt
    type: discipline
    icon: samurai-helmet
    tint: blue
    system:
      key: theDisciplineOfTheHunt
      group: internal
      description: The powers of this one foe.
      ranks:
        - name: Blue Jade Spear
          text: >-
            Her spear of blue jade deals width plus 1 in killing.
          ours: true
          duration: permanent
          grants:
            - { kind: weapon, label: Blue jade spear, amount: 1 }
        - name: Parade-Ground Calm
          text: >-
            Her sets lose no dice when she is hit.
          ours: true
          roll:
            effects:
              - { kind: firm }
        - name: Nobody Falls Out of Line
          text: >-
            In a round of combat, her defence also gobbles attacks on her allies.
          ours: true
          motes: 2
          roll:
            use: defence
            effects:
              - { kind: cover }
        - name: Lightning Down the Shaft
          text: >-
            Once a scene, her attack acts first and lands in full on two targets.
          ours: true
          motes: 5
          roll:
            use: attack
            once: true
            effects:
              - { kind: first }
              - { kind: sweep, amount: 1 }
