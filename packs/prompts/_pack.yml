label: EH.Prompt.Pack
type: RollTable
folder: Every game
gmOnly: true
