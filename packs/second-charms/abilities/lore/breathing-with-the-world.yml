name: Breathing with the World
type: charm
icon: embrassed-energy
system:
  description: >-
    You have learnt where the tides of Essence run, and stand in them. Regain eight more motes in every hour
    of rest or ease.
  trait: lore
  minTrait: 5
  minEssence: 5
  type: permanent
  duration: Permanent
  prerequisites: [Cistern of the Soul, Lend the Lamp, The Missing Page]
  effects:
    - { kind: respiration, amount: 8 }
