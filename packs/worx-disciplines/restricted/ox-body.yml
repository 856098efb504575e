name: Ox-Body Path
type: discipline
icon: bull
tint: brass
system:
  key: oxBody
  group: restricted
  family: general
  description: For those who intend to be hit, and to go on regardless.
  ranks:
    - name: Delaying the Inevitable
      text: Death has to ask you more than once. You have one more dying box for each point of your Essence, on top of any others.
      duration: permanent
      requires:
        - { kind: stat, amount: 2, options: [body] }
      grants:
        - { kind: dyingByEssence }
    - name: Ox-Body Technique
      text: There is simply more of you to get through. You gain as many health boxes as your Body. The first is a −2 box, the next a −1, the next a −0, and so on round again. You gain as many again at Essence 3, and again at Essence 5.
      duration: permanent
      requires:
        - { kind: pool }
      grants:
        - { kind: healthByBody }
    - name: Iron Skin Deflection
      text: Your skin rings like a shield. Brace with this, and your armour rises by your Essence against the next blow.
      motes: 3
      requires:
        - { kind: essence, amount: 2 }
      roll:
        effects:
          - { kind: armour, amount: 0, plus: essence }
    - name: Growing Mountain Body
      text: Your flesh keeps pace with your soul. For every point of Essence above 2, you have one more −1 health box and one more −2 box.
      duration: permanent
      requires:
        - { kind: essence, amount: 3 }
      grants:
        - { kind: healthByEssence }
    - name: Adamant Skin Defense
      text: For an instant you are harder than anything that could be swung at you. Brace with this, and the next blow cannot get through your armour. Area dice still hurt you, and the hit still knocks a die from your sets.
      motes: 5
      requires:
        - { kind: excellency, options: [solar, infernal, abyssal, lunar, sidereal] }
      roll:
        effects:
          - { kind: invulnerable, amount: 1 }
