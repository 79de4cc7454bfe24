# yaml-language-server: $schema=../dist/scenario.schema.json
title: Web vulnerabilities for developers
minutes: 30

scenes:
  - title: Attack, source, fix
    notes: >-
      Say: each flaw gets three beats. We attack a toy site, read the lines that really ran, then
      try the same attack against the fix. Ask the room to keep one question in mind: what did this
      code trust, and who controls that?
    steps:
      - open: /
      - caption: What did this code trust?

  - title: Reflected XSS
    notes: >-
      Point at the token in the outsider's console: the site's own page sent it. In the source, find
      where the search text becomes markup. Ask: where do we bypass our framework's escaping?
      Takeaway: escape on output, and keep a CSP for the day someone forgets.
    steps:
      - open: /secdemo/xss-reflected
      - caption: A search term becomes a script
      - cue: Follow the poisoned link
      - lab: xss-reflected
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - cue: Show the source
      - scroll: The code that runs
      - cue: Try it against the fix
      - lab: { name: xss-reflected, defence: true }
      - expect: { outcome: blocked }

  - title: SQL injection
    notes: >-
      Point at the query as it is built, and at the quote where data turns into SQL. No browser can
      stop this: the request is an ordinary one. Ask: what about a sort column, which cannot be
      bound? (Pick it from a fixed list.) Takeaway: bind every value.
    steps:
      - open: /secdemo/sql-injection
      - caption: Input becomes part of the query
      - cue: Send the crafted input
      - lab: sql-injection
      - expect: { outcome: exposed }
      - cue: Show the source
      - scroll: The code that runs
      - cue: Try it against bound parameters
      - lab: { name: sql-injection, defence: true }
      - expect: { outcome: blocked }

  - title: Cross-site request forgery
    notes: >-
      Say: the attacker never sees the cookie; the browser attaches it for them. Point at
      SameSite=None in the source. Ask: would CORS have stopped this? (No: a form post needs no
      preflight.) Takeaway: a cookie shows whose browser it is, not that they meant it.
    steps:
      - open: /secdemo/csrf-attack
      - caption: Another site spends your session
      - cue: Visit the outsider's page
      - lab: csrf-attack
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - cue: Show the source
      - scroll: The code that runs
      - cue: Try it against the fix
      - lab: { name: csrf-attack, defence: true }
      - expect: { outcome: blocked }

  - title: A generous CORS policy
    notes: >-
      Say: forgery could only write, but this can read. Point at the line that echoes Origin back,
      with credentials allowed. Ask: who has done that to silence a console error? Takeaway: CORS
      only ever loosens the rules, so compare whole origins with a list.
    steps:
      - open: /secdemo/cors-demo
      - caption: An API that trusts every origin
      - cue: Read the API from the outsider's page
      - lab: cors-demo
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - cue: Show the source
      - scroll: The code that runs
      - cue: Try it against the allow-list
      - lab: { name: cors-demo, defence: true }
      - expect: { outcome: blocked }

  - title: Privilege escalation
    notes: >-
      Say: this user is properly signed in, and only edits a request. Point at the id and the role
      that the server takes on trust. Ask: which of our tests asks for someone else's record?
      Takeaway: authorise every object on the server, and list the fields that a client may set.
    steps:
      - open: /secdemo/privilege-escalation
      - caption: Signed in is not the same as allowed
      - cue: Change the request
      - lab: privilege-escalation
      - expect: { outcome: exposed }
      - cue: Show the source
      - scroll: The code that runs
      - cue: Try it against server-side authorisation
      - lab: { name: privilege-escalation, defence: true }
      - expect: { outcome: blocked }

  - title: Business logic
    notes: >-
      Point at the quantity, the coupon and then the total. Nothing is injected, and every value has
      the right type. Ask: which of our rules is enforced only by the form? Takeaway: write down
      what must always be true, and check it on the server.
    steps:
      - open: /secdemo/business-logic
      - caption: Valid input, absurd order
      - cue: Place the order
      - lab: business-logic
      - expect: { outcome: exposed }
      - cue: Show the source
      - scroll: The code that runs
      - cue: Try it against the server's rules
      - lab: { name: business-logic, defence: true }
      - expect: { outcome: blocked }

  - title: A script changes after review
    notes: >-
      Say: the site deployed nothing; the file behind the address changed. Point at the integrity
      hash in the fix. Ask: what happens when the provider ships an honest update? (It is refused
      too, so pin a version.) Takeaway: a third party's script has all your page's rights.
    steps:
      - open: /secdemo/supply-chain
      - caption: Same address, different code
      - cue: Load the changed script
      - lab: supply-chain
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - cue: Show the source
      - scroll: The code that runs
      - cue: Try it against Subresource Integrity
      - lab: { name: supply-chain, defence: true }
      - expect: { outcome: blocked }

  - title: Take one back to your code
    notes: >-
      Say: each site trusted something that another party controls: text, a cookie's arrival, an
      origin, an id, a number, a file. Ask everyone to name one endpoint that they will check this
      week. Takeaway: keep the attack as a test, so that the fix stays fixed.
    steps:
      - open: /
      - caption: Fix it, then keep the attack as a test
