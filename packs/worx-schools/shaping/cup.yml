name: Cup Shaping
type: discipline
icon: jeweled-chalice
tint: violet
system:
  key: cup
  group: school
  magic: shaping
  description: >-
    Shaping is the magic of the Fair Folk: you tell a story, and it is true for everyone who fails to see
    through it. This school tells stories about feelings: delight, dread, craving and the loss of
    self-control.
  ranks:
    - name: Common Circle
      text: >-
        Your stories come true in the Wyld, the chaos beyond the edge of the world. They fall apart at once
        in Creation.
      duration: permanent
      circle: { interval: round, threshold: 2, wyld: 1 }
    - name: Glamour Circle
      text: >-
        Your stories come true in Creation too, and you can conjure weapons and other gear that last there
        for a while.
      duration: permanent
      circle: { interval: minute, threshold: 3, wyld: 2 }
    - name: Grace Circle
      text: >-
        You can forge graces, the tokens that hold the parts of a raksha's soul. You can also turn one real
        thing into another for a short time.
      duration: permanent
      circle: { interval: hour, threshold: 4, wyld: 2 }
    - name: Greater Glamour
      text: >-
        You can make a story permanent, and create Wyld artifacts and giant monsters. No path leads to this
        rank, so it needs the GM's leave.
      duration: permanent
      circle: { interval: day, threshold: 5, wyld: 3 }
    - name: Freehold Circle
      text: >-
        You can build a lasting domain out of raw chaos, and turn mortals into creatures of the Wyld. No
        path leads to this rank, so it needs the GM's leave.
      duration: permanent
      circle: { interval: day, threshold: 6, wyld: 3 }
