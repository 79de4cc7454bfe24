import axe from 'axe-core';

/** Runs in the page. A colour that is half-way between two themes has no contrast. */
async function untilColoursRest() {
  const underWay = () => document.getAnimations().filter((each) => each instanceof CSSTransition);
  while (underWay().length > 0)
    await Promise.allSettled(underWay().map(({ finished }) => finished));
}

/** The serious findings in one part of the page, without its frames. Axe is large, so a page is given it once. */
export async function axeFindings(page, part, ...onlyRules) {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(`${axe.source}; undefined`);
  await page.evaluate(untilColoursRest);
  const options = {
    resultTypes: ['violations'],
    iframes: false,
    selectors: false,
    ...(onlyRules.length > 0 && { runOnly: onlyRules }),
  };
  return page.evaluate(
    async (given) =>
      (await window.axe.run(...given)).violations
        .filter(({ impact }) => ['serious', 'critical'].includes(impact))
        .map(
          ({ id, nodes: [{ html, failureSummary }] }) =>
            `${id}: ${html.slice(0, 160)} ${failureSummary}`,
        ),
    [part, options],
  );
}
