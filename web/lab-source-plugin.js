import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';

const REGION =
  /^[ \t]*(?:\/\/|<!--) #region (attack|vulnerable|fixed)\b.*\n([^]*?)^[ \t]*(?:\/\/|<!--) #endregion/gm;

function dedent(code) {
  const indent = Math.min(...code.match(/^ *(?=\S)/gm).map(({ length }) => length));
  return code.replace(new RegExp(`^ {${indent}}`, 'gm'), '').trimEnd();
}

/** The marked regions of a lab's files, and of the parts of the kit that its server uses. */
export function excerptsOf(folder) {
  const server = readFileSync(path.join(folder, 'server.ts'), 'utf8');
  const shared = [...server.matchAll(/from '(\.\.\/kit\/[\w-]+)\//g)].map(([, part]) =>
    path.join(folder, part),
  );
  return [...new Set([folder, ...shared])]
    .flatMap((each) =>
      readdirSync(each, { recursive: true, encoding: 'utf8' })
        .sort()
        .map((name) => path.join(each, name)),
    )
    .filter((file) => /\.(ts|html|svg)$/.test(file))
    .flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(REGION)].map(([, side, code]) => ({
        side,
        file: path.relative(path.dirname(folder), file).replaceAll(path.sep, '/'),
        code: dedent(code),
      })),
    );
}

/** Gives each lab's lesson.ts a second export, `source`, so that the code shown is the code that runs. */
export const labSource = {
  name: 'lab-source',
  transform: {
    filter: { id: /\/src\/labs\/[^/]+\/lesson\.ts$/ },
    handler: (code, id) => ({
      code: `${code}\nexport const source = ${JSON.stringify(excerptsOf(path.dirname(id)))};`,
      map: null,
    }),
  },
};
