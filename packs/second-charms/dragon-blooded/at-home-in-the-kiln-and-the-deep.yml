name: At Home in the Kiln and the Deep
type: charm
icon: fire-shield
tint: red
system:
  description: >-
    The elements are family, and do not bite. For the scene, fire, cold, heat and drowning cannot harm you.
  cost: { motes: 3 }
  trait: survival
  kinds: [terrestrial]
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: One scene
  prerequisites: [Ember in the Sleeve, Undertow Step]
  effects:
    - { kind: immunity, detail: fire }
    - { kind: immunity, detail: environment }
