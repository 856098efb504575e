name: Wealth
type: reincarnated-merit
icon: two-coins
system:
  description: |
    You have an income, and never lack a meal or a bed. You can pay someone to do a task in place of persuading them, if they are the sort to take money. Wealth is what you can spend from day to day; it is not the Resources that buy merits and Projects.

    | Dots | It is |
    | --- | --- |
    | 1 | A good shop or farm: a horse is a big purchase |
    | 2 | A merchant's house: you keep servants and can hire a boat |
    | 3 | A caravan or an estate: you can buy the boat |
    | 4 | A city's tolls: you can pay an army for a season |
    | 5 | A trading empire: kings borrow from you |

    _The examples are ours._
  lowest: 1
  highest: 5
