name: Spirit-Charming Supplicant Style
type: style
icon: prayer
tint: violet
system:
  abilities: [presence]
  description: Mortals who live beside gods, ghosts and elementals learn to grovel with skill. Recite every
    title, admire the shrine, and mention the gift early. Done well it wins a favour; done adequately it at
    least gets the petitioner home in the same shape.
  bonuses:
    first: { kind: dice, value: 1, when: when you know the spirit's name and office }
    second:
      kind: dice
      value: 1
      when: in dealings with a spirit that heard your prayer this past week
    third:
      kind: difficulty
      value: -1
      when: >-
        where a spirit's rank has raised it, if you offer a bribe worth Resources of at least half its
        Enlightenment
