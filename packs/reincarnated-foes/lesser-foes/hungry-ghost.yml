name: Hungry Ghost
type: reincarnated-foe
icon: ghost
tint: silver
system:
  concept: What a bad burial leaves
  description: |
    When someone is buried badly, or not at all, the animal half of the soul gets up at night and goes
    looking for whoever is to blame. It has the dead person's face, and nothing behind it.

    **Wants.** Blood, and under that a decent funeral.

    **Tactics.** Goes for whoever is already bleeding, and stays on them. It cannot cross a line of salt,
    and sunlight destroys it, so it runs for its corpse as the sky greys.

    **Another way.** Find the body and bury it properly, by name.

    _Our addition._
  isLesser: true
  figures: { health: 7, evasion: 2, soak: 3, resolve: 4, guile: 0, initiative: 3 }
  pools:
    - { name: Grave claws, dice: 7, isWeapon: true, damage: 2 }
    - { name: Scent blood, dice: 7 }
  intimacies: { first: { text: Someone must pay for my death. } }
items:
  - name: Lap It Up
    type: reincarnated-power
    icon: bleeding-wound
    tint: silver
    system:
      description: |
        It drops on all fours and licks the spilled blood from the ground. Once someone has been wounded
        nearby, it can spend its action to regain 3 Health.
      activation: simple
      oncePer: scene
      effects:
        - { kind: heal, amount: 3, on: self }
