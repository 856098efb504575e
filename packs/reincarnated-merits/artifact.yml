name: Artifact
type: reincarnated-merit
icon: relic-blade
system:
  description: |
    You own a wonder of magical metal or First Age make. If it is a weapon or armour, add it on the Combat tab and choose its one bonus there. A greater artifact also holds Evocations: Powers that sleep in it until you buy them with XP.

    | Dots | It is |
    | --- | --- |
    | 2 | A minor wonder, such as a flask that makes any water sweet. It holds no Evocations |
    | 3 | A famous blade or its equal. It holds up to three Evocations |
    | 4 | A treasure that wars were fought over. It holds up to five |
    | 5 | A legend with a name and a will. It holds up to five |

    _The examples are ours._
  lowest: 2
  highest: 5
  unlocks: evocation
