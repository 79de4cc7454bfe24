import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A magazine lets the adverts on its pages use the motion sensor, for tilt games. One advert keeps the readings, which can show whether the reader is walking, driving or lying still.',
  steps: [
    'The magazine embeds the advert with allow="accelerometer".',
    'The reader taps the game, and the sensor starts, often with no prompt.',
    'The advert plots each movement. In this lab it reports only a marker.',
  ],
  spot: "There is little to see. Look for Motion sensors in the browser's site settings, and for allow attributes on a page's frames.",
  stoppedBy: {
    site: 'Sends Permissions-Policy: accelerometer=(self), so that adverts get no readings.',
    browser: "Blocks motion sensors in its settings, or refuses the advert's host.",
    person: 'Switches motion sensors off for sites that do not need them.',
  },
  references: [
    cwe(359, 'Exposure of Private Personal Information to an Unauthorized Actor'),
    cwe(272, 'Least Privilege Violation'),
  ],
  quiz: [
    {
      question: 'What can an accelerometer give away?',
      options: [
        "The device's street address",
        'What is said in other tabs',
        'Whether you are walking or in a vehicle',
      ],
      answer: 2,
      why: 'It measures movement, not place. Patterns of movement reveal what a person is doing.',
    },
    {
      question: 'The advert\'s frame still has allow="accelerometer". Why does the fix work?',
      options: [
        "A frame gets only what the page's header leaves open to it",
        'The header removes the frame',
        'The header makes the browser ask first',
      ],
      answer: 0,
      why: "The attribute can pass on a feature only to origins that the page's own policy lists.",
    },
  ],
};
