import { Scalar, isMap, visit } from 'yaml';
import { UserError } from '../../../../src/core/errors';
import { decodeText } from '../../../../src/core/text';
import { headline } from '../../../../src/scenario/fault';
import { LIMITS } from '../../../../src/scenario/limits';
import { stepsOf, styleOf, textOf } from './document';
import { edited, type Edit } from './edits';
import { readDraft } from './outline';

/** JSON is YAML too, but nobody wants to go on editing it with all its quotes and brackets. */
const unquote: Edit = ({ document, scenes }) => {
  visit(document, {
    Scalar(_key, node) {
      if (node.type === Scalar.QUOTE_DOUBLE) node.type = styleOf(textOf(node));
    },
  });
  for (const item of scenes.flatMap((scene) => stepsOf(scene) ?? scene))
    if (isMap(item)) item.flow = false;
};

/** A file's text, as a draft. Faults in its steps come along, to be mended in the builder. */
export async function importFile(file: File): Promise<string> {
  if (file.size > LIMITS.bytes)
    throw new UserError(`${file.name} is too large: a scenario can have 1 MB at most.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decodeText(bytes, file.name).replace(/\r\n?/g, '\n');
  const { outline, faults } = readDraft(text, file.name);
  if (outline) return /^\s*\{/.test(text) ? edited(text, unquote) : text;
  throw new UserError(
    faults
      .slice(0, 3)
      .map((fault) => `${headline(fault)} ${fault.hint ?? ''}`.trim())
      .join('\n'),
  );
}
