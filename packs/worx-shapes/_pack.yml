label: EH.Worx.Pack.Shapes
type: Item
folder: WORX
