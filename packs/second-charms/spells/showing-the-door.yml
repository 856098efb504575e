name: Showing the Door
type: spell
icon: exit-door
tint: green
system:
  description: >-
    You chalk a doorway on the air behind a spirit, and lean. It leans back.


    Banish one demon, elemental, ghost or spirit of the First Circle, if you beat it in a contest of wills.
  circle: 1
  cost: { motes: 10, willpower: 1 }
  target: One spirit of the First Circle, within 15 yards for each dot of Essence
  duration: Instant
  banishes: true
