name: Skin-Mounted Amulet
type: artifact
icon: gem-chain
tint: green
system:
  rating: 1
  description: >-
    A crystal in a small setting, sewn into the flesh over the breastbone. The Twilight Caste Solar Nejimaru
    and the savants of Rathess devised it for the city's enlightened soldiers, whose own Essence ran out too
    soon. It takes no motes to attune.


    *From the Exalted Past campaign. Its rating and legendary quality are this project's own.*
  motes: 0
  qualities:
    - It lets a mortal draw Essence from the city around them
  powers:
    deeper:
      name: A Deeper Breath
      needsAttunement: false
      description: The crystal becomes part of its wearer, whose own pool holds 4 more motes.
      effects:
        - { kind: motes, value: 4 }
    grid:
      name: Fed by the City
      mode: switched
      needsAttunement: false
      description: >-
        Switch this on while the wearer is in Rathess, where a grid carries Essence through the city. They
        regain 2 more motes in each hour of rest or ease.
      effects:
        - { kind: respiration, value: 2 }
  secrets: "@artifact-secrets/skin-mounted-amulet"
