name: Wyld Hunt Captain
type: reincarnated-foe
icon: samurai-helmet
tint: blood
system:
  concept: A Dragonblooded who hunts Anathema
  description: |
    A Dragonblooded officer in blue jade armour. Her faith teaches that the other Exalted are Anathema,
    demons in stolen bodies, and the Wyld Hunt is how it kills them. She has seen what one of them did to a
    city.

    **Wants.** The Anathema dead before they grow into their power, with as few bystanders hurt as she can
    manage.

    **Tactics.** Has her soldiers aid her, and Strikes as soon as she has 5 Impulse. Her bolt of flame
    cannot be dodged, so she saves it for the quick and lightly armoured.

    **Another way.** She keeps a truce to the minute, and will make one against something worse.

    _Our addition._
  essence: 2
  isLesser: false
  figures: { health: 16, evasion: 3, soak: 4, resolve: 4, guile: 3, initiative: 4 }
  pools:
    - { name: Jade daiklave, dice: 10, isWeapon: true, damage: 4 }
    - name: Bolt of flame
      dice: 8
      isWeapon: true
      damage: 3
      isRanged: true
      quality: undodgeable
    - { name: Command, dice: 8, isSocial: true }
    - { name: Track, dice: 7 }
  intimacies: { first: { text: Every Anathema that I spare burns a city. } }
items:
  - name: "Stand, Damn You"
    type: reincarnated-power
    icon: rally-the-troops
    tint: blood
    system:
      description: |
        Her voice goes through her soldiers like a hot wire. Up to three allies each regain 3 Health, and
        are freed from whatever holds or hinders them.
      activation: simple
      oncePer: scene
      mostTargets: 3
      effects:
        - { kind: heal, amount: 3, on: targets }
        - { kind: free, on: targets }
