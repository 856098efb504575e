name: Legion Soldier
type: reincarnated-foe
icon: spartan-helmet
tint: silver
system:
  concept: One shield in the wall
  description: |
    A farm child with five years' drill, good boots and a shield, in the service of the Realm, the empire
    that rules most of the world.

    **Wants.** To finish twenty years' service, and get the plot of land that was promised.

    **Tactics.** Throws the javelin, then closes ranks. Against an Exalt, soldiers aid their officer or
    shield her in place of attacking. They hold the line for as long as she is watching.

    **Another way.** Take the officer out of the fight, and offer them an honourable way to leave.

    _Our addition._
  isLesser: true
  figures: { health: 6, evasion: 1, soak: 3, resolve: 2, guile: 1, initiative: 2 }
  pools:
    - { name: Short sword, dice: 7, isWeapon: true, damage: 1 }
    - { name: Javelin, dice: 6, isWeapon: true, damage: 1, isRanged: true }
    - { name: March and dig, dice: 6 }
    - { name: Keep watch, dice: 5 }
  intimacies: { first: { text: I do not leave my file. } }
items:
  - name: Shields Together
    type: reincarnated-power
    icon: shield-bash
    tint: silver
    system:
      description: |
        The soldier steps in beside a comrade and overlaps shields. For a round, that ally has 1 more Soak.
      activation: simple
      mostTargets: 1
      effects:
        - { kind: soak, amount: 1, on: targets, lasts: turn }
