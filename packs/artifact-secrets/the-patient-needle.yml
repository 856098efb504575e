name: The Patient Needle
pages:
  - name: Notes for the GM
    text: >-
      Every shadow that it pins is entered in a ledger in Yu-Shan, under the name of the auditor for whom it
      was made. He has been dead for four centuries, his caseload keeps growing, and his office has finally
      sent someone to ask why.
