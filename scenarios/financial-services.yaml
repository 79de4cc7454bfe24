# yaml-language-server: $schema=../dist/scenario.schema.json
title: From the trading desk to the customer's bank
minutes: 12
vars:
  ticker: HLVX

scenes:
  - title: The trading desk
    notes: >-
      Every company and price here is invented. Desks that once ran on dedicated terminals now run
      in a browser tab, beside mail and chat. Ask how much of their front office already does.
    steps:
      - open: /demo/finance/dashboard
      - caption: A trader checks a stock that is moving
      - type: { into: Command line, text: '${ticker} GP' }
      - press: Enter
      - expect: { path: /demo/finance/gp, text: Price Graph }

  - title: Buy for a client
    notes: >-
      The order fills, and the client's position and cash change with it. Whoever controls this tab
      can move real money. Press the left arrow afterwards and the trade is undone.
    steps:
      - click: F8 OMS
      - caption: 500 shares for a family trust
      - type: { into: Quantity, text: '500' }
      - click: Send order
      - expect: { text: 'filled: Buy 500 ${ticker}' }

  - title: Settlement details go to a chatbot
    notes: >-
      The trader only wants help drafting a confirmation. The paste carries the client's IBAN and
      Social Security number, and the verdict is whether the chat's server received them. Ask how
      their compliance team would find out.
    steps:
      - click: F7 PORT
      - highlight: Settlement instructions
      - cue: Paste them into an AI chat
      - leak: { via: paste, to: chat }
      - expect: { outcome: { plain: exposed, protected: blocked } }

  - title: The gateway keys leave too
    notes: >-
      These keys place orders without the terminal, and so without its limits or its restricted
      list. Saving them to a personal drive, to work from home, takes a few seconds.
    steps:
      - open: /demo/finance/admin
      - caption: Trading keys, saved to a personal drive
      - leak: { via: upload, to: files }
      - expect: { outcome: { plain: exposed, protected: blocked } }

  - title: A customer moves money
    notes: >-
      Now the other side of the business. The customer reviews the transfer and confirms it, and
      trusts that the bank receives what the screen shows. Hold on to that thought.
    steps:
      - open: /demo/bank
      - caption: She checks the details, then confirms
      - click: { role: button, name: Transfer, within: Banking }
      - type: { into: Amount, text: '250' }
      - click: Review transfer
      - expect: { text: 'Does this look right?' }
      - click: Confirm transfer
      - expect: { text: Transfer complete }

  - title: A rogue add-on changes the payee
    notes: >-
      The same kind of payment, at a toy bank, with a hostile script inside the page. The padlock
      and the sign-in are genuine, and neither helps. The bank's fix is to confirm what it really
      received, on a second device.
    steps:
      - open: /secdemo/mitb-demo
      - cue: Let the customer pay
      - lab: mitb-demo
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - cue: Confirm on a second device
      - lab: { name: mitb-demo, defence: true }
      - expect: { outcome: blocked }

  - title: A skimmer takes her card
    notes: >-
      This theft happens at a shop, where the bank has no say, yet the bank pays for the fraud. One
      header stops it, and only the shop can set that.
    steps:
      - open: /secdemo/formjacking
      - cue: Let the customer check out
      - lab: formjacking
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - cue: Add the shop's Content Security Policy
      - lab: { name: formjacking, defence: true }
      - expect: { outcome: blocked }

  - title: Locking the card comes last
    notes: >-
      A lock limits the damage, but the number has already gone. Each loss in this story began in a
      browser tab. Ask which of the four their present controls would have seen.
    steps:
      - open: /demo/bank
      - click: { role: button, name: Cards, within: Banking }
      - click: Lock credit card
      - expect: { text: New payments with this card are declined }
      - caption: Every one of these losses began in the browser
