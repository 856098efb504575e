name: Unmelting Ice
type: material
icon: frozen-block
tint: blue
system:
  description: >-
    Cut from the hearts of the oldest icebergs and shaped with magical cold, as metal is with fire. It is
    blue or violet and oddly dry. Northern sailors prize it for curved blades, whose cuts freeze at the
    edges.


    Frostbite adds 1 to a weapon's damage. A hit on a creature of fire also deals 1 aggravated level that
    cannot be soaked.


    *This quirk is this project's own.*
  tier: lesser
  family: unmelting-ice
  resources: 4
  melee: { damage: 1 }
  ranged: { damage: 1 }
  quirk:
    when: against a creature of fire
    effects: [{ kind: unsoakable, value: 1, rolls: attack }]
