label: EH.Prompt.Stock.reincarnated
type: Actor
folder: Reincarnated
gmOnly: true
