label: EH.Summoning.Pack.elementals
type: Actor
folder: Every game
gmOnly: true
