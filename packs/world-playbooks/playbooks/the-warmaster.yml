name: The Warmaster
type: playbook
icon: crested-helmet
tint: red
system:
  summary: A conqueror with a weapon out of legend.
  signature: [wrathful, cunning]
  description: |-
    You came ready for war, and war is how the world makes sense to you. Your Immortal Weapon does what it says without a roll, and your eye for battle works in a council chamber as well as on a wall, though it will always show you a fight.

    Expect your victories to leave enemies behind them.
  traits:
    - identifier: warmaster-dress
      label: Dress
      options: [Gleaming armour, Battered armour, Road-worn clothes, Bare to the waist]
    - identifier: warmaster-eyes
      label: Eyes
      options: [Bloodthirsty, Darting, Steely, Weary]
    - identifier: warmaster-weapons
      label: Other weapons
      count: 2
      options:
        [
          Mighty bow,
          Massive gauntlet,
          Brutal axe,
          Whirling chakram,
          Razor-sharp bolas,
          Humble sword,
          Too many knives,
        ]
  questions:
    [
      "Who once saw you stained with the blood of their comrades?",
      "Beside whom do you sense that you will die?",
    ]
  moves:
    - { uuid: "@world-moves/immortal-weapon", role: starting }
    - { uuid: "@world-moves/ideal-battle-knowledge", role: starting }
    - { uuid: "@world-moves/butterfly-eyes-assault", role: optional }
    - { uuid: "@world-moves/artful-maiming-onslaught", role: optional }
    - { uuid: "@world-moves/ox-body-technique", role: optional }
    - { uuid: "@world-moves/lightning-stroke-attack", role: optional }
    - { uuid: "@world-moves/summoning-the-loyal-steel", role: optional }
    - { uuid: "@world-moves/general-of-the-all-seeing-sun", role: optional }
  advances:
    - { label: +1 Wrathful, kind: stat, stat: wrathful }
    - { label: +1 Commanding, kind: stat, stat: commanding }
    - { label: +1 Unyielding, kind: stat, stat: unyielding }
    - { label: +1 Cunning, kind: stat, stat: cunning }
    - { label: +1 Eldritch, kind: stat, stat: eldritch }
    - { label: Learn one more Warmaster move, kind: ownMove }
    - { label: Learn one more Warmaster move, kind: ownMove }
    - { label: Learn a move of any other playbook, kind: otherMove }
    - { label: Learn a move of any other playbook, kind: otherMove }
    - { label: "A small, faithful warband follows you", kind: boon, prompt: Name and describe your warband }
    - { label: One more legendary quality for your Immortal Weapon, kind: more, trait: weapon-qualities }
