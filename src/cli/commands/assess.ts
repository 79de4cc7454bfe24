import type { Command } from 'commander';
import { LEAK_IDS } from '../../core/leak';
import { reportFlags, repeatable, stageFlags, withExamples } from '../flags';

export function assess(program: Command): void {
  const command = program
    .command('assess')
    .description('run the labs and the leaks in one browser, and score it')
    .option(
      '--only <ids>',
      `run just these, separated by commas: labs, or ${LEAK_IDS.join(', ')}`,
      repeatable(String),
    )
    .option('--defence', "switch the sites' own fixes on")
    .option('--label <name>', 'what to call this browser in a report')
    .option('--report <file>', 'write a printable HTML scorecard');
  withExamples(
    stageFlags(reportFlags(command)),
    'assess --label "Stock browser" --out plain.json',
    'assess --guided --label "Secure Browser" --out protected.json',
    'assess --only csrf-attack,leak-paste --extension reference',
  ).action(async () => (await import('../actions/assess')).assess(command.optsWithGlobals()));
}

export function compare(program: Command): void {
  const command = program
    .command('compare')
    .description('put two assessments side by side')
    .argument('<first>', "a JSON file from assess, or from the portal's assessment page")
    .argument('<second>', 'the one to compare with it')
    .option('--customer <name>', "put this brand, or just this company's name, on the report")
    .option('--report <file>', 'write a printable HTML comparison');
  withExamples(
    reportFlags(command),
    'compare plain.json protected.json',
    'compare plain.json protected.json --customer Northwind --report poc.html',
  ).action(async (first: string, second: string) =>
    (await import('../actions/compare')).compare(first, second, command.optsWithGlobals()),
  );
}
