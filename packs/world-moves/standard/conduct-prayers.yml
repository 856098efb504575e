name: Conduct Prayers
type: move
icon: prayer
system:
  identifier: conduct-prayers
  isStandard: true
  stat: eldritch
  trigger: You invoke the old treaties to claim a service from a little god or an honoured ghost.
  description: >-
    You need not find the spirit first. Call one that you know of, or call one by its office, such as "the
    god of this river". Any time and place will do if you can work a fitting rite there; say what it is.
  outcomes:
    hit: { text: "The spirit will serve, and names its price." }
    strong:
      picks: [{ mode: bar, count: 2 }, { chooser: storyteller, count: 1 }]
    weak:
      picks: [{ chooser: storyteller, count: 1 }]
  options:
    - label: Offerings beyond the ordinary.
    - label: A feast day or a monument of its own.
    - label: A certain person, to wed it or keep it company.
    - label: A certain deed, dedicated to it.
