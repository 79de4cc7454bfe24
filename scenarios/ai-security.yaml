# yaml-language-server: $schema=../dist/scenario.schema.json
title: AI at work, and where the data goes
minutes: 12

scenes:
  - title: Two ways out
    notes: >-
      Say: data can leave through an AI tool in two ways. A person hands it over, or the assistant
      is talked into it. We will see both, with made-up data and no real AI service. Ask: what did
      you last paste into a chatbot?
    steps:
      - open: /
      - caption: What we tell the assistant, and what others tell it

  - title: A record pasted into a chatbot
    notes: >-
      Say: she only wants a summary. Before the paste, ask: which parts identify this patient?
      Then point at the verdict: it says whether the chat's server really received the record.
      Takeaway: a prompt is a disclosure to whoever runs the service.
    steps:
      - open: /demo/healthcare/chart-review
      - caption: A clinician wants a quick summary
      - cue: Paste the record into the chat
      - leak: { via: paste, to: chat }
      - expect: { outcome: { plain: exposed, protected: blocked } }

  - title: The same record as a file
    notes: >-
      Say: suppose that pasting is banned, and the summary is still due. Point at the attachment: it
      is the same record by another route. Ask: which approved tool would she use here? Takeaway:
      rules must follow the data, and people need a permitted way to do the job.
    steps:
      - open: /demo/healthcare/chart-review
      - caption: No pasting? She attaches it instead.
      - cue: Upload the record to the chat
      - leak: { via: upload, to: chat }
      - expect: { outcome: { plain: exposed, protected: blocked } }

  - title: A page gives the orders
    notes: >-
      Say: this assistant is scripted, to show the mechanism; real ones vary from run to run. Point
      at the hidden text, then at the outsider's console. Ask: what did the user do wrong?
      (Nothing.) Takeaway: whoever writes what an assistant reads can try to steer it.
    steps:
      - open: /secdemo/ai-prompt-injection
      - caption: The page holds words that only the assistant reads
      - cue: Let the assistant read the page
      - lab: ai-prompt-injection
      - expect: { outcome: { plain: exposed, protected: blocked } }

  - title: Limit what the assistant can do
    notes: >-
      Point out that the hidden text is still there. Say: marking a page as data helps, but a real
      model can still be persuaded, so the firm limit belongs in the code around it. Ask: which
      actions should always wait for a person? Takeaway: confirm anything that sends, pays or
      deletes.
    steps:
      - open: /secdemo/ai-prompt-injection
      - caption: The same page, and an assistant with limits
      - cue: Try it against the fix
      - lab: { name: ai-prompt-injection, defence: true }
      - expect: { outcome: blocked }
      - cue: Show the source
      - scroll: The code that runs

  - title: Three questions for any AI tool
    notes: >-
      Have the room pick a tool that they use, and ask: can it see private data? Does it read text
      that strangers wrote? Can it send anything out? Takeaway: three yeses are what the injection
      needed. Remove one, or put a person in the way.
    steps:
      - open: /
      - caption: What can it see? Who can talk to it? Where can it send?
