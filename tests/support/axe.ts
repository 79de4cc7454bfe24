import axe from 'axe-core';

/** Runs in the page. A colour that is half-way between two themes has no contrast. */
async function untilColoursRest() {
  const underWay = () => document.getAnimations().filter((each) => each instanceof CSSTransition);
  while (underWay().length > 0)
    await Promise.allSettled(underWay().map(({ finished }) => finished));
}

/**
 * Runs in the page. Contrast takes five sixths of axe's time, mostly on the rows of lists, so text is
 * passed over once some has been measured whose every ancestor has the same markup and colours.
 */
function measureEachLookOnce() {
  const PAINT = ['color', 'background-color', 'background-image', 'opacity', 'font'];
  const rule = window.axe._audit.getRule('color-contrast');
  const { matches } = rule;
  const numbers = new Map();
  const measured = new Set();
  let looks;

  function lookOf(element) {
    if (!element) return 0;
    if (!looks.has(element)) {
      const style = getComputedStyle(element);
      const look = [
        lookOf(element.parentElement ?? element.getRootNode().host),
        element.tagName,
        element.getAttribute('class'),
        element.getAttribute('style'),
        ...PAINT.map((name) => style.getPropertyValue(name)),
      ].join('|');
      if (!numbers.has(look)) numbers.set(look, numbers.size + 1);
      looks.set(element, numbers.get(look));
    }
    return looks.get(element);
  }

  window.forgetStyles = () => (looks = new Map());
  rule.matches = (element, ...rest) => {
    // Axe lets a single character off, so it cannot stand for other text.
    const look = `${lookOf(element)} ${element.textContent.trim().length > 1}`;
    return !measured.has(look) && matches(element, ...rest) && Boolean(measured.add(look));
  };
}

/** The serious findings in one part of the page, without its frames. Axe is large, so a page is given it once. */
export async function axeFindings(page, part, ...onlyRules) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(`${axe.source}; undefined`);
    await page.evaluate(measureEachLookOnce);
  }
  await page.evaluate(untilColoursRest);
  const options = {
    resultTypes: ['violations'],
    iframes: false,
    selectors: false,
    ...(onlyRules.length > 0 && { runOnly: onlyRules }),
  };
  return page.evaluate(
    async (given) => {
      window.forgetStyles();
      return (await window.axe.run(...given)).violations
        .filter(({ impact }) => ['serious', 'critical'].includes(impact))
        .map(
          ({ id, nodes: [{ html, failureSummary }] }) =>
            `${id}: ${html.slice(0, 160)} ${failureSummary}`,
        );
    },
    [part, options],
  );
}
