name: Demand Obedience
type: move
icon: crown
system:
  identifier: demand-obedience
  isStandard: true
  stat: commanding
  trigger: You order an awakened being to do your will.
  description: Exalts were never made to ask nicely. Any request that someone is not already minded to grant is this move or @[world-moves/command-your-lessers], unless another of your moves fits. To order a spirit about, you must be where it dwells or somewhere holy to it.
  outcomes:
    strong: { picks: [{ count: 2 }] }
    weak: { picks: [{ count: 1 }] }
  options:
    - label: To refuse you, a player's Exalt must Hold Fast. An NPC takes a Disadvantage.
      effects: [{ kind: resist, who: target, move: hold-fast, condition: to refuse the demand }]
    - label: They take +1 forward to do as you say.
      effects: [{ kind: forward, who: target, condition: to carry out the demand, arming: asked }]
    - label: They bear you no grudge for it.
