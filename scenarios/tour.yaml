# yaml-language-server: $schema=../dist/scenario.schema.json
title: A tour of demoportal
minutes: 10
vars:
  patient: Alvarez

scenes:
  - title: Welcome
    notes: >-
      Everything runs on this laptop, with no network. The apps hold made-up data, and the attacks
      run between toy sites. Press Space, or your clicker, for each scene. Press ? for all the keys.
    steps:
      - open: /
      - expect: { path: /, text: Demo Portal }
      - caption: Real attacks, harmless by construction

  - title: Find a patient
    notes: >-
      Most work now happens in a browser tab, and so does most of the risk. Ask who in the room
      handles records like these, and what stops one being copied today.
    steps:
      - open: /demo/healthcare/patient-search
      - caption: A clinician looks for a patient
      - type: { into: Search patients, text: '${patient}' }
      - expect: { text: 1 of 40 patients }

  - title: Open the chart
    notes: >-
      Diagnoses, medicines and identifiers are all one click away. Nothing is wrong yet: this is the
      job. The question is where this data can go next.
    steps:
      - click: { role: link, name: '${patient}', within: Patients }
      - expect: { path: /demo/healthcare/chart-review, text: Problem list }
      - highlight: Patient record
      - caption: Everything an attacker wants, on one screen

  - title: Paste it into a chatbot
    notes: >-
      Nobody here is malicious: she only wants a summary. The copy and the paste are real, and the
      verdict is whether the chat's server received the record. To see a browser stop it, side by
      side, run this tour with --versus-extension reference.
    steps:
      - caption: She asks an AI chat to summarise it
      - leak: { via: paste, to: chat }
      - expect: { outcome: { plain: exposed, protected: blocked } }

  - title: Amend a note
    notes: >-
      The app really works, so a browser's policy has something real to act on. Press the left
      arrow after this scene and the amendment is gone: each scene can be played again.
    steps:
      - click: Annual physical
      - click: Edit
      - type: { into: Assessment, text: Eye exam booked. Review in three months. }
      - click: Save
      - expect: { text: Amended }

  - title: A simulated theft
    notes: >-
      This one is theatre, and says so: the simulator's switch decides how it ends. Use it to tell
      the story. The paste before it and the labs after it are measured.
    steps:
      - protect: { dlpEnabled: false }
      - attack: data-exfiltration
      - expect: { outcome: exposed }
      - cue: Switch data loss prevention on
      - protect: { dlpEnabled: true }
      - attack: data-exfiltration
      - expect: { outcome: blocked, text: Data exfiltration prevented }

  - title: A script in a link
    notes: >-
      Now an outsider attacks, for real. Watch the outsider's console on the right: the token in red
      is random, and it is there only if this browser really sent it.
    steps:
      - open: /secdemo/xss-reflected
      - cue: Follow the poisoned link
      - lab: xss-reflected
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - cue: Let the shop fix its page
      - lab: { name: xss-reflected, defence: true }
      - expect: { outcome: blocked }

  - title: A skimmer at checkout
    notes: >-
      The customer sees an ordinary order confirmation either way. The fix is one header, but only
      the shop can set it. Ask how many of the sites their people use have done so.
    steps:
      - open: /secdemo/formjacking
      - cue: Let the customer pay
      - lab: formjacking
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - cue: Add the shop's Content Security Policy
      - lab: { name: formjacking, defence: true }
      - expect: { outcome: blocked }

  - title: A stolen click
    notes: >-
      The click is real, and lands on a button that nobody can see. Afterwards, leave the customer
      this show's report: its path is printed when you quit.
    steps:
      - open: /secdemo/clickjacking
      - cue: Claim the prize
      - lab: clickjacking
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - cue: Forbid framing
      - lab: { name: clickjacking, defence: true }
      - expect: { outcome: blocked }
      - caption: A verdict is what the browser really did
