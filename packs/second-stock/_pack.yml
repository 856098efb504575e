label: EH.Prompt.Stock.second
type: Actor
folder: Second Edition
gmOnly: true
