# yaml-language-server: $schema=./scenario.schema.json
#
# Check this file:       demoportal validate FILE
# Try it, unattended:    demoportal rehearse FILE
# Present it:            demoportal present FILE   (saving the file reloads it)
# See every step:        demoportal list steps

title: My first show
customer: Northwind Health # shown in the portal's header
minutes: 5 # the timer's budget
vars:
  patient: Alvarez # change it for one run with --var patient=Okafor

# The show waits for you before each scene after the first, and at each cue.
scenes:
  - title: Find the patient
    notes: Only you see the notes. Everything in the portal is made up.
    steps:
      - open: /demo/healthcare/patient-search
      # A target is what a person sees: a label, a button's name, or visible text.
      - type: { into: Search patients, text: '${patient}' }
      # A failed expect warns you in a show, and fails a rehearsal.
      - expect: { text: '${patient}, ', noText: No patients match }
      - caption: 'Captions are for the room: quote them if they have a colon'

  - title: A skimmer on the payment form
    notes: The attack really runs, between toy sites on this machine.
    steps:
      - open: /secdemo/formjacking
      - cue: Fire the attack
      - lab: formjacking
      - expect: { outcome: { plain: exposed, protected: blocked } }
      - cue: Now with the site's fix
      - lab: { name: formjacking, defence: true }
      - expect: { outcome: blocked }
