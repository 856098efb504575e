name: Road Bandit
type: reincarnated-foe
icon: bandit
tint: silver
system:
  concept: A farmer after a bad harvest
  description: |
    A farmer after two bad harvests, with a sack over his face and the spear that his grandfather brought
    home from a war.

    **Wants.** Your food, then your money, and above all not to get hurt.

    **Tactics.** Bandits fell a tree across the road, show themselves in numbers and shout. They run once
    two of them are down. For a whole band, raise **People in the Group**.

    **Another way.** Offer work, or a way through the winter.

    _Our addition._
  isLesser: true
  figures: { health: 4, evasion: 2, soak: 1, resolve: 1, guile: 1, initiative: 2 }
  pools:
    - { name: Rusty spear, dice: 5, isWeapon: true, damage: 1 }
    - { name: Sling, dice: 5, isWeapon: true, damage: 0, isRanged: true }
    - { name: Skulk, dice: 5 }
    - { name: Threaten, dice: 4, isSocial: true }
  intimacies: { first: { text: My children will eat this winter. } }
items:
  - name: Every Man for Himself
    type: reincarnated-power
    icon: run
    tint: silver
    system:
      description: |
        He drops the spear and takes to woods that he has known all his life. Until his next turn, he can
        Dash and Disengage without paying Impulse.
      activation: free
      duration: turn
      oncePer: scene
      effects:
        - { kind: swift }
