import { AxeBuilder } from '@axe-core/playwright';

/** The serious findings in one part of the page. Legacy mode spares each scan a second page. */
export async function axeFindings(page, part, ...onlyRules) {
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .include(part)
    .options({ resultTypes: ['violations'], iframes: false });
  const { violations } = await (onlyRules.length > 0 ? axe.withRules(onlyRules) : axe).analyze();
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(
      ({ id, nodes: [{ html, failureSummary }] }) =>
        `${id}: ${html.slice(0, 160)} ${failureSummary}`,
    );
}
