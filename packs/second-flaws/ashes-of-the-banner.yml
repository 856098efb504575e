name: Ashes of the Banner
type: virtue-flaw
icon: burning-embers
tint: blood
system:
  description: >-
    You gave everything to the cause. On the bad days, you can see that it was never worth it.
  virtue: conviction
  trigger: >-
    Someone who shares your cause betrays it, or shames it.
  behaviour: >-
    You renounce your cause, mock those who still believe, and undo your own work where you can.
  restraint: >-
    You lay the work down and sneer at it, but you break nothing.
  lasts: day
  figures: { social: -2, mental: -2, mdv: -2 }
