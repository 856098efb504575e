name: As Expected
type: move
icon: spider-web
tint: green
system:
  identifier: as-expected
  stat: unyielding
  trigger: Enemies move to spoil your masterful plan. Say how you had prepared for exactly this.
  description: Your masterful plan is one great scheme, which you write on your Legend tab. Give only its aim and outline, and invent the details when you make this move. When it is finished or given up, write another.
  traits:
    - { identifier: masterful-plans, label: Masterful plan }
  outcomes:
    strong: { picks: [{ count: 2 }] }
    weak: { picks: [{ mode: offer, count: 3 }, { chooser: storyteller, count: 2 }] }
  options:
    - label: They turn on someone that you name.
    - label: Their own plots come undone.
    - label: They lose strength for a while.
    - label: They find proof of your innocence.
    - label: Stopping them costs you nothing.
