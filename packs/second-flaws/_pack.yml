label: EH.Second.Pack.Flaws
type: Item
folder: Second Edition
