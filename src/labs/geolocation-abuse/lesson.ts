import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A walking guide embeds another company's weather widget, and lets it ask for the reader's location. The prompt names the guide, so the reader allows it, and the widget can follow her for as long as the page is open.",
  steps: [
    'The guide embeds the widget with allow="geolocation".',
    "The reader asks for a local forecast, and allows a prompt that bears the guide's name.",
    'The widget watches her position. In this lab it reports only a marker.',
  ],
  spot: "The location icon stays in the address bar after the forecast has appeared. The browser's site settings list who is allowed, and are where you take it back.",
  stoppedBy: {
    site: 'Sends Permissions-Policy: geolocation=(self), so that no embed can ask.',
    browser: "Denies location by policy, or refuses the widget's host.",
    person: 'Declines the prompt, or allows it for this visit only.',
  },
  references: [
    cwe(359, 'Exposure of Private Personal Information to an Unauthorized Actor'),
    cwe(272, 'Least Privilege Violation'),
  ],
  quiz: [
    {
      question: "Whose name does the browser's prompt show?",
      options: [
        "The widget's company",
        'The site in the address bar',
        'Both, with a choice for each',
      ],
      answer: 1,
      why: 'The permission belongs to the top-level site, which lends it to any frame that it marks with allow.',
    },
    {
      question:
        'You allowed this site last month, for its own map. What happens when it adds the widget?',
      options: [
        'The widget can locate you with no new prompt',
        'The browser asks again, because the widget is from another company',
        'The widget gets only your town',
      ],
      answer: 0,
      why: 'The earlier Allow still stands, and the site has passed it on.',
    },
  ],
};
