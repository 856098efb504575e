name: Primal Magic Side Effects
icon: magic-swirl
formula: 1d10
description: What a set brings about in a casting, by its height, after Wordman's WORX. A wider set has a
  stronger effect. Roll here when magic gets loose without a caster.
results:
  - range:
      - 1
      - 1
    name: Undermining
    description: Something works against what the caster wanted, or cancels part of it.
  - range:
      - 2
      - 2
    name: Reflection
    description: Part of the magic turns round and lands on the caster.
  - range:
      - 3
      - 3
    name: Apparition
    description: Things or creatures that were not there a moment ago are there now.
  - range:
      - 4
      - 4
    name: Mutation
    description: The surroundings warp into something else.
  - range:
      - 5
      - 5
    name: Raging elements
    description: An element breaks loose about the caster and spares nobody nearby.
  - range:
      - 6
      - 6
    name: The caster's virtue
    description: The magic acts out the caster's primary virtue in some unplanned way.
  - range:
      - 7
      - 7
    name: The target's virtue
    description: The target gets some help that suits their own primary virtue, such as courage for the valiant.
  - range:
      - 8
      - 8
    name: Weather
    description: The weather nearby changes, suddenly and for no natural reason.
  - range:
      - 9
      - 9
    name: Spectacle
    description: Noise and weird light surround the caster or the target, and do nothing else.
  - range:
      - 10
      - 10
    name: The intended effect
    description: The magic does as it was told.
