label: EH.Prompt.Stock.worx
type: Actor
folder: WORX
gmOnly: true
