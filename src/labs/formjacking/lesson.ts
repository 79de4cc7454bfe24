import type { Lesson } from '../../core/lab';

export const lesson: Lesson = {
  story:
    'A shop loads a visitor-statistics script from another company, and someone has added a few lines to it. The order goes through as usual, and a copy of the payment details goes to the outsider.',
  steps: [
    "The checkout page loads a script from the outsider's server.",
    'The customer pays, and the script reads the form as it is sent.',
    'The script posts a copy to the outsider. The order still succeeds.',
  ],
  spot: 'The customer cannot. Look in the network log for requests to other hosts when the form is sent.',
  stoppedBy: {
    site: 'Sets a Content Security Policy that lists where the page may send data.',
    browser: 'Refuses to load from, or send to, a host that its policy does not trust.',
  },
};
