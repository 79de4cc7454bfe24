# yaml-language-server: $schema=../dist/scenario.schema.json
title: A contractor on an unmanaged laptop
minutes: 9

scenes:
  - title: A borrowed sign-in
    notes: >-
      Devon has six weeks to move the HR records to a new system. His company laptop has not shipped
      and he has no account, so Nadia lent him hers. Ask how long a contractor waits for a laptop
      here, and what they work on meanwhile.
    steps:
      - open: /demo/intranet
      - caption: Devon's own laptop, signed in as Nadia
      - click: Account for contractor Devon Marsh
      - highlight: he should not open HR data
      - expect: { path: /demo/intranet/it-support, text: he should not open HR data }

  - title: The policy says no
    notes: >-
      The rule exists and it is clear. Devon even signs it, in Nadia's name. A signature records a
      promise, and nothing on this laptop holds him to it.
    steps:
      - click: { role: button, name: Pay and policies }
      - click: { role: link, name: HR policies }
      - highlight: Do not download, print or photograph
      - cue: Sign the policy
      - type: { into: Your full name, text: Nadia Okonkwo }
      - click: { role: button, name: Acknowledge }
      - expect: { text: Acknowledged by Nadia Okonkwo }

  - title: Anyone's HR record
    notes: >-
      He wants one real record to test with. Nadia works in People Operations, so her sign-in opens
      everyone's salary, Social Security number and bank account. The app sees only Nadia.
    steps:
      - open: /demo/intranet/departments
      - type: { into: Find a name or a role, text: Pooja }
      - click: { role: link, name: Pooja Menon }
      - highlight: HR record
      - caption: The app cannot tell whose laptop this is
      - expect: { path: /demo/intranet/employee/E-1012, text: Social Security number }

  - title: Download it
    notes: >-
      The download is real, and the verdict is whether the file reached the disk. This laptop has no
      company agent, and nobody will wipe it when the contract ends. The browser is the one place
      left where a rule could apply.
    steps:
      - caption: A sample, to work on tonight
      - leak: { via: download }
      - expect: { outcome: { plain: exposed, protected: blocked } }

  - title: Upload it to personal storage
    notes: >-
      He wants the sample on his desktop at home too. The verdict is whether the storage site's
      server received the record. None of this crosses the company's network, so no proxy there
      sees it.
    steps:
      - caption: Now there is a copy that the company cannot delete
      - leak: { via: upload, to: files }
      - expect: { outcome: { plain: exposed, protected: blocked } }

  - title: A key in the chat
    notes: >-
      A helpful engineer pasted the production key into a channel. It returns every field of every
      record, and it will still work after Devon has left. Ask who would know to change it.
    steps:
      - open: /demo/intranet/chat
      - highlight: Export API key
      - caption: Access that outlasts the contract
      - expect: { text: This is the production key }

  - title: An account of his own
    notes: >-
      Suppose that IT gives Devon a limited account. This toy site shows why that may not be enough:
      it checks who is signed in, and then believes whatever the request says. The request is real.
    steps:
      - open: /secdemo/privilege-escalation
      - cue: Change the request
      - lab: privilege-escalation
      - expect: { outcome: exposed }

  - title: Check it on the server
    notes: >-
      The same request now fails, because the server checks each record and field. Close on the
      division of work: only the site can fix this one, while the download and the upload were for
      the browser to stop. To show that side by side, run with --versus-extension reference.
    steps:
      - lab: { name: privilege-escalation, defence: true }
      - expect: { outcome: blocked }
      - caption: The site decides who sees data. The browser decides where it goes.
