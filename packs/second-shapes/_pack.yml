label: EH.Second.Pack.Shapes
type: Item
folder: Second Edition
