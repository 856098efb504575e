label: EH.Worx.Pack.Animas
type: Item
folder: WORX
