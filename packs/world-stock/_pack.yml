label: EH.Prompt.Stock.world
type: Actor
folder: Exalted World
gmOnly: true
