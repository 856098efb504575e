label: EH.Reincarnated.Pack.Shapes
type: Item
folder: Reincarnated
