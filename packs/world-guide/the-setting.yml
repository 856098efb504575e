name: The Setting
pages:
  - name: Three ages
    text: |
      You play demigods who are bound to rule the world, and who may be the last people who should. The world is a pared-down cousin of Exalted's. Whatever these pages leave out is not settled, and is yours to invent, or to borrow from @[rules/creation]{the primer on Creation}.

      ## The First Age
      The gods cast down the Primordials, the titans who made them, and took the world for a plaything. They made mortals, and made the Exalted to lead those mortals to glory. But gods know spectacle better than government: their champions could conquer, invent, decree and destroy, and had no gift for keeping anything alive. It was a golden time, and a frightening one.

      ## The Second Age
      The Dragonblooded, who had been the officers and counsellors, rose against their lords. They were no kinder, only weaker, and since they could not hold a realm up by will and magic they had to build one that worked. Under the Empire's silver peace came clerks, merchants, artists and noble houses, and civilisation spread.

      ## The Third Age
      Now the Empire is fading. Its heart, the Blessed Isle, is still wealthy and calm, but its far provinces only pretend to obey, and every warlord is a king. And the sparks of the mad old rulers are being born again, in peasants and princes alike.
  - name: What is true everywhere
    text: |
      - **The Empire** is old, sly and still deadly. It guards the Blessed Isle like a hoard and admits to no decline. It accepts no Exalts but the Dragonblooded, and our adventures have it call the others **Anathema**.
      - **Little gods** are everywhere: in each stream, wood and peak, and reigning over each kind of beast. Priests and occultists court them. An Exalt meets them as a peer.
      - **The celestial gods** keep their distance, from mortals and from little gods too. The Five Elemental Dragons, who are the world's elements alive, carry word between heaven and earth.
      - **The dead stay.** Leave a corpse unburnt and it may rise hungry; neglect your ancestors and they may curse you. The Shadowlands, the country of the dead, are real, and closed to the living.
  - name: The Exalted
    text: |
      There are four kinds: @[world-playbooks/solar], @[world-playbooks/lunar], @[world-playbooks/dragonblooded] and @[world-playbooks/abyssal].

      Each has an occasion for **Excellency**. On that occasion, click its chip before you roll, and a miss counts as a 7–9. Such a miss starts the **Great Curse**, and the Storyteller may still make a hard move. While the Curse runs, Excellency costs nothing more.

      An Exalt who is about to die, and is not yet cursed, may give in to the Curse instead and lose all Harm.
