// The floor for starting a show: Playwright opening a one-line page.
import { chromium } from 'playwright-core';

const browser = await chromium.launch({
  executablePath: process.argv[2],
  // Chromium would call Google.
  args: ['--host-resolver-rules=MAP *.com ~NOTFOUND'],
});
const page = await browser.newPage();
await page.goto('data:text/html,<h1>One line</h1>');
console.log('open');
await browser.close();
