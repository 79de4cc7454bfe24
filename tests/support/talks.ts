export const CHART = '/demo/healthcare/chart-review';
export const RECORD = '/demo/healthcare/patient/10482913/record/1';

export const CLINIC_TALK = `title: Clinic talk
minutes: 10
scenes:
  - title: Search
    notes: Ask who handles records.
    steps:
      - open: /demo/healthcare/patient-search
      - type: { into: Search patients, text: Alv }
      - caption: One patient
  - title: Chart
    steps:
      - click: Alvarez, Maria
      - click: Diabetes follow-up
  - title: Amend
    steps:
      - click: Edit
      - type: { into: Assessment, text: Zebra }
      - click: Save
      - appearance: dark
      - protect: { dlpEnabled: false }
  - title: Attack
    steps:
      - attack: data-exfiltration
      - cue: Wrap up
      - open: /secdemo
`;

/** One scene for each path. */
export const pagesTalk = (...paths) =>
  `title: Pages\nscenes:\n${paths.map((path, index) => `  - title: Page ${index + 1}\n    steps:\n      - open: ${path}\n`).join('')}`;
