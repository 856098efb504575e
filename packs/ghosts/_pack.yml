label: EH.Summoning.Pack.ghosts
type: Actor
folder: Every game
gmOnly: true
