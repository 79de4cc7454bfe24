import { Scalar, isCollection, visit, type Document, type YAMLError } from 'yaml';
import type { Problem } from './fault';
import { LIMITS } from './limits';

export type Slip = Problem & { offset: number };

const SLASH_COMMENT: Problem = {
  message: '"//" or "/*" does not start a comment here.',
  hint: 'Delete the comment, or use "#" in YAML.',
};

/** The YAML parser's complaint, in the words of someone writing a scenario. */
export function explainSyntax(error: YAMLError, line: string): Problem {
  if (error.code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) {
    return { message: 'This line is indented with a tab.', hint: 'Indent with spaces instead.' };
  }
  if (/(^\s*|[:-])[\u00a0\u3000]/.test(line)) {
    return {
      message: 'This line has a non-breaking space where YAML needs an ordinary one.',
      hint: 'Type its spaces again.',
    };
  }
  if (/^\s*```/.test(line))
    return { message: 'This is a Markdown code fence.', hint: 'Delete the lines with ```.' };
  if (/(^|["\]}],?\s)\s*\/[/*]/.test(line)) return SLASH_COMMENT;
  const colon = /^\s*(?:- +)?([\w-]+): +([^\s'"{[].*:(?: .*)?)$/.exec(line);
  if (colon) {
    return {
      message: 'Text that contains ": " needs quotes.',
      hint: `Write: ${colon[1]}: ${JSON.stringify(colon[2]?.trim())}`,
    };
  }
  const variable = /[{[].*?(?<!['"])(\$\{[^}]*\})/.exec(line);
  if (variable) {
    return {
      message: 'Inside { } or [ ], a variable needs quotes.',
      hint: `Write: '${variable[1]}'`,
    };
  }
  const known: Partial<Record<YAMLError['code'], Problem>> = {
    DUPLICATE_KEY: {
      message: 'This key appears twice.',
      hint: 'Remove one, or start a new step with "- ".',
    },
    MULTIPLE_DOCS: {
      message: 'A file holds one scenario.',
      hint: 'Remove this "---", or move the rest to its own file.',
    },
    BAD_DQ_ESCAPE: {
      message: 'In double quotes a backslash starts an escape.',
      hint: 'Use single quotes instead.',
    },
  };
  return (
    known[error.code] ?? {
      message: `This is not valid YAML: ${error.message}.`,
      hint: 'Check the indentation, and put quotes around text that has punctuation in it.',
    }
  );
}

/** Valid YAML that silently drops part of what its author typed, and aliases with no anchor. */
export function silentSlips(document: Document, text: string): Slip[] {
  const slips: Slip[] = [];
  const anchors = new Set<string>();
  const isJson = isCollection(document.contents) && document.contents.flow;
  visit(document, {
    Alias(_key, { source, range }) {
      if (anchors.has(source)) return;
      const message = `"*${source}" refers to an anchor that is not defined above it.`;
      slips.push({ offset: range?.[0] ?? 0, message, hint: 'If it is text, put it in quotes.' });
    },
    Value(key, node) {
      if (node.anchor) anchors.add(node.anchor);
      if (!(node instanceof Scalar) || node.type !== Scalar.PLAIN || !node.range) return;
      if ((isJson || key === 'key') && /^\/[/*]/.test(String(node.value)))
        slips.push({ offset: node.range[0], ...SLASH_COMMENT });
      if (key === 'key') return;
      const end = node.range[1];
      // "Ticket #42" and "css: #save", but not "text  # a comment".
      if (/^ ?#[^\s#]/.test(text.slice(end, end + 3))) {
        const message = 'This "#" starts a comment, so the rest of the line would be lost.';
        slips.push({
          offset: text.indexOf('#', end),
          message,
          hint: 'Put the text in quotes, or write a comment as "# comment".',
        });
      }
    },
  });
  return slips;
}

/** Counts as it goes, so an alias explosion or a loop of aliases is refused without expanding. */
export function isOversized(root: unknown): boolean {
  let left: number = LIMITS.values;
  const fits = (value: unknown, depth: number): boolean => {
    left -= 1;
    if (left < 0 || depth > LIMITS.depth) return false;
    if (typeof value !== 'object' || value === null) return true;
    return Object.values(value).every((child) => fits(child, depth + 1));
  };
  return !fits(root, 0);
}
