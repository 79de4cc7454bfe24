import type { Lesson } from '../../core/lab';
import { cwe, technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    'An app depends on a small date library, and someone has stolen the token that publishes it. In this model, the next routine build fetches the poisoned release and ships it, though nobody on the team changed a line.',
  steps: [
    'The attacker publishes a poisoned version under the trusted name.',
    'The build asks for the newest version, and checks neither its hash nor who built it.',
    "The tests pass, and the poison runs in production with the app's own rights.",
  ],
  spot: 'Look for a release with no matching commit, a new publisher or install script, or a lockfile change that nobody asked for.',
  stoppedBy: {
    site: 'Installs only what the lockfile names, checks provenance, and reads an upgrade before accepting it.',
  },
  references: [
    technique('T1195.001', 'Compromise Software Dependencies and Development Tools'),
    cwe(494, 'Download of Code Without Integrity Check'),
  ],
  quiz: [
    {
      question: 'When does a lockfile stop protecting you from a poisoned release?',
      options: [
        'When a mirror swaps the file but keeps its version number',
        'When you accept the upgrade into it',
        'When the registry marks that release as the latest',
      ],
      answer: 1,
      why: 'A lockfile holds you to the file that you chose. It cannot tell whether you chose well.',
    },
    {
      question: 'A package has valid provenance. What does that prove?',
      options: [
        'Which source and pipeline it was built from',
        'That someone independent has reviewed its code',
        'That it has no known flaws',
      ],
      answer: 0,
      why: "Poison that is committed to the real repository gets genuine provenance. Try the model's rogue maintainer.",
    },
  ],
};
