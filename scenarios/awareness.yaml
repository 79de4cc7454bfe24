# yaml-language-server: $schema=../dist/scenario.schema.json
title: Security awareness for everyone
minutes: 15

scenes:
  - title: Welcome
    notes: >-
      Say: these tricks work on careful people who are busy, so nobody is being tested today. The
      sites are invented and the data is made up. Ask: how much of your day is spent in a browser?
      Promise five habits, none of them technical.
    steps:
      - open: /
      - caption: Five habits for a day in the browser

  - title: An urgent email
    notes: >-
      Point at the sender's address, then at where the link goes. Ask: what here would make you
      stop? When the password shows in red, say that it only had to be typed once. Takeaway: if a
      message hurries you, go to the site by your own bookmark.
    steps:
      - open: /secdemo/phishing
      - caption: Would you have clicked?
      - cue: Follow the link in the email
      - lab: phishing
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - caption: 'Habit 1: when a message hurries you, use your own bookmark'

  - title: A perfect copy
    notes: >-
      Ask: which sign-in is genuine, and how do you know? Point at the addresses: a logo can be
      copied, but an address cannot. In the second run the person is fooled again, and it no longer
      matters. Takeaway: a passkey works only on the site it was made for.
    steps:
      - open: /secdemo/fakeo365
      - caption: Two sign-in pages. One is genuine.
      - cue: Sign in on the lookalike
      - lab: fakeo365
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - cue: Try again with a sign-in that is tied to the real site
      - lab: { name: fakeo365, defence: true }
      - expect: { outcome: blocked }
      - caption: 'Habit 2: let a passkey or password manager check the address'

  - title: A file you never asked for
    notes: >-
      Say: watch for the click on Download, because there is none. This file is plain text; a real
      one might pose as an update or an invoice. Ask: what would you do on finding it? Takeaway:
      the danger is in opening it, so leave it shut and report it.
    steps:
      - open: /secdemo/drive-by-demo
      - caption: Just visiting a page
      - cue: Visit the page
      - lab: drive-by-demo
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - caption: 'Habit 3: never open a file that you did not ask for'

  - title: A helpful shortcut
    notes: >-
      Say: there is no attacker here, only someone who wants a quick summary. Point at the name and
      identifiers as they land in the chat. Ask: who holds this record now, and could we get it
      back? Takeaway: name the tools that your organisation has approved.
    steps:
      - open: /demo/healthcare/chart-review
      - caption: A made-up patient, and a personal AI chat
      - cue: Paste the record into the chat
      - leak: { via: paste, to: chat }
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - caption: 'Habit 4: keep work data in work tools'

  - title: Remind me tomorrow
    notes: >-
      Say: this one is a model, and its days are made up. Point at the yellow bar: the fix exists,
      and is waiting for a restart. Ask: who has an update waiting right now? Takeaway: that bar is
      the only part of the window that you control.
    steps:
      - open: /secdemo/zero-day
      - caption: What does putting off an update cost?
      - cue: Put the update off
      - lab: zero-day
      - cue: Switch automatic updates on
      - lab: { name: zero-day, defence: true }
      - expect: { outcome: blocked }
      - caption: 'Habit 5: restart when an update asks'

  - title: If it happens to you
    notes: >-
      Have the room recall the five: bookmark, passkey, strange files, work tools, restart. Ask: if
      you had just typed your password into that copy, whom would you tell? Give the real contact.
      Takeaway: report it at once, even if unsure, while the password can still be changed.
    steps:
      - open: /
      - caption: Clicked on something? Say so straight away.
