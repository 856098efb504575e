name: Walking the White Road
type: discipline
icon: mountain-road
tint: white
system:
  key: whiteRoad
  group: esoteric
  description: >-
    The art of crossing country that kills people.


    **Guarded by the Bell Sisters of Gethamane's passes,** who carry medicine and news between snowed-in
    villages. They take only those who have once been given up for dead in the snow. A Sister wears a bell,
    answers any other bell that she hears, and carries nothing that would help a war. When an outsider uses
    the Road, the Sisters say nothing; they just move the cairns.
  ranks:
    - name: Small Breaths
      text: >-
        You have learned to breathe thin, freezing air. Ignore a point of penalty from cold, altitude or
        weariness.
      when: Enduring weather or weariness
      ours: true
      roll:
        skills: [vigor, athletics]
        effects:
          - { kind: ease, amount: 1 }
    - name: Hear the Slope
      text: >-
        Snow, sand and scree all make a sound before they slide. When you judge dangerous ground, one of
        your dice is an expert die showing 8.
      when: Reading dangerous ground
      ours: true
      roll:
        skills: [awareness, intuition]
        effects:
          - { kind: expert, amount: 1, face: 8 }
    - name: Step Where I Step
      text: >-
        You break the trail for others. If your roll succeeds, those who follow add a die to their next
        roll.
      when: Guiding others
      ours: true
      roll:
        skills: [athletics, intuition, instruct]
        effects:
          - { kind: aid, amount: 1 }
    - name: Wake the Frozen
      text: >-
        You can bring back people whom others would bury. If your Medicine roll against cold or exhaustion
        succeeds, the patient heals three shock.
      when: Treating exposure or exhaustion
      ours: true
      roll:
        skills: [medicine]
        effects:
          - { kind: heal, amount: 3 }
    - name: The Bell Arrives
      text: >-
        While someone is depending on what you carry, each of your rolls to make the journey has a master
        die.
      when: Someone depends on your arrival
      ours: true
      roll:
        skills: [vigor, athletics, intuition, dominion]
        effects:
          - { kind: master, amount: 1 }
