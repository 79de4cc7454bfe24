# yaml-language-server: $schema=../dist/scenario.schema.json
title: A morning in the clinic
minutes: 12

scenes:
  - title: A fever in room 4
    notes: >-
      Maria Alvarez came for a diabetes check, with three days of cough. She is made up, as is all
      that follows. Point at the flowsheet turning red from left to right. Ask: how much of your
      clinicians' day is spent in a browser tab like this one?
    steps:
      - open: /demo/healthcare/vital-signs
      - caption: A routine visit turns urgent
      - click: Add column
      - type: { into: Temperature, text: '39.4' }
      - type: { into: Pulse, text: '118' }
      - click: File
      - expect: { text: 39.4 H }

  - title: A critical result
    notes: >-
      The white count says infection, and the potassium cannot wait. Say: nobody has time for a
      security prompt now, so any control has to stay out of the way of this work.
    steps:
      - click: Results Review
      - expect: { text: 'Critical: Potassium 6.2' }
      - click: Graph White cell count
      - cue: Sign the results off
      - click: Mark reviewed
      - expect: { text: All results reviewed }

  - title: The film, and a second reader
    notes: >-
      The film is drawn, and the findings are scripted: no model runs. Say: this is AI that the
      hospital chose, inside the record, with a clinician deciding and each decision audited. Keep
      it in mind for the chatbot, two scenes on.
    steps:
      - click: Image Viewer
      - select: { in: Preset, option: Lung }
      - expect: { text: Right lower lobe pneumonia }
      - cue: Show what the AI marked
      - click: AI Findings
      - click: Accept Consolidation
      - click: Reject Pneumothorax
      - expect: { text: 2 of 3 findings decided }

  - title: The record stops a mistake
    notes: >-
      Amoxicillin is a usual choice, and it could kill her. Point out that the warning comes at the
      moment of the act, gives its reason and offers another way. Ask: what does the same for data?
    steps:
      - click: Orders
      - type: { into: Search catalog, text: antibiotic }
      - click: Add Amoxicillin
      - expect: { text: is allergic to Penicillin (anaphylaxis) }
      - cue: Choose another antibiotic
      - click: Cancel
      - click: Add Levofloxacin
      - click: Sign orders
      - click: Medications
      - expect: { text: Levofloxacin 750 mg, noText: Amoxicillin }

  - title: Nothing stops this one
    notes: >-
      She is behind, and wants a referral letter drafted. The copy and the paste are real, and the
      verdict is whether the chat's server received the record. To see a browser stop it, run this
      with --versus-extension reference.
    steps:
      - click: Chart Review
      - highlight: Patient record
      - caption: Running late, she asks a personal AI chat for a letter
      - cue: Paste the record into the chat
      - leak: { via: paste, to: chat }
      - expect: { outcome: { plain: exposed, protected: blocked } }

  - title: What the audit sees
    notes: >-
      The record guards its own doors well: a restricted chart asks for a reason, and the privacy
      office sees it at once. Ask the room to find the paste in this log. It is not there, since it
      happened in the browser.
    steps:
      - open: /demo/healthcare/admin
      - click: Restrict Leila Petrov
      - click: { role: link, name: Petrov, nth: 1 }
      - expect: { text: Restricted Chart }
      - cue: Break the glass
      - select: { in: Reason for access, option: Covering for a colleague }
      - click: Break the glass
      - click: Privacy
      - expect: { text: Covering for a colleague }
      - caption: Every order and override is here. The paste is not.

  - title: Someone else signs in as her
    notes: >-
      An audit trail is only as good as the sign-in behind it. This attack is real, between toy
      sites: watch the outsider's console. With her password, every chart that he opens is logged
      under her name.
    steps:
      - open: /secdemo/phishing
      - caption: An urgent email, between two patients
      - cue: Follow the link in the email
      - lab: phishing
      - expect: { outcome: { plain: exposed, protected: blocked } }

  - title: A sign-in that cannot be lent
    notes: >-
      The same email and the same hurried click, but a passkey is bound to the real site. Close as
      the allergy warning did: put the check where the act happens, and do not rely on a tired
      person to notice.
    steps:
      - open: /secdemo/phishing
      - cue: Try it against a passkey
      - lab: { name: phishing, defence: true }
      - expect: { outcome: blocked }
      - caption: Put the check where the act happens
