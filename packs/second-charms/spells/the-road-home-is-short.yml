name: The Road Home Is Short
type: spell
icon: magic-gate
tint: green
system:
  description: >-
    Five days of desert fold up like a letter, with the spirit inside. A lesser one is simply gone; a
    greater one may argue.


    Banish one demon, elemental, ghost or spirit. One of the First Circle cannot resist. One of the Second
    goes only if you beat it in a contest of wills.
  circle: 2
  cost: { motes: 20, willpower: 2 }
  target: One spirit of the Second Circle or lower, within 15 yards for each dot of Essence
  duration: Instant
  banishes: true
