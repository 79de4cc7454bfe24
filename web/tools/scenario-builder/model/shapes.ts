import { z } from 'zod';
import type { Value } from './document';

type Schema = z.core.JSONSchema.JSONSchema;

export interface Member {
  name: string;
  required: boolean;
  /** Asked for when it is drawn, since a target can hold a target. */
  shape: () => Shape;
}

/** What a form needs to know of a schema. */
export type Shape =
  | { kind: 'nothing' | 'text' | 'flag' }
  | { kind: 'choice'; options: string[] }
  | { kind: 'map'; members: Member[] }
  /** A map with a `name`, which can also be written as that name alone. */
  | { kind: 'named'; members: Member[]; isTarget: boolean }
  | { kind: 'either'; short: Shape; long: Shape };

export function shapeOf(args: z.ZodType): Shape {
  // Inside a map, every shared part has a name under $defs.
  const root = z.toJSONSchema(z.object({ args }), { io: 'input' });

  function read(schema: Schema | boolean | undefined, id?: string): Shape {
    if (typeof schema !== 'object') return { kind: 'nothing' };
    const referred = (schema.$ref ?? schema.allOf?.[0]?.$ref)?.split('/').at(-1);
    if (referred) return read(root.$defs?.[referred], referred);
    if (schema.enum) return { kind: 'choice', options: schema.enum.map(String) };
    if (schema.anyOf) {
      const [short, long] = [read(schema.anyOf[0]), read(schema.anyOf.at(-1))];
      return long.kind === 'map' && long.members.some(({ name }) => name === 'name')
        ? { kind: 'named', members: long.members, isTarget: id === 'target' }
        : { kind: 'either', short, long };
    }
    if (schema.properties) {
      const members = Object.entries(schema.properties).map(([name, member]) => ({
        name,
        required: schema.required?.includes(name) ?? false,
        shape: () => read(member),
      }));
      return { kind: 'map', members };
    }
    if (!schema.type) return { kind: 'nothing' };
    return { kind: [schema.type].flat()[0] === 'boolean' ? 'flag' : 'text' };
  }
  return read(root.properties?.args);
}

/** The least that has this shape. */
export function blankOf(shape: Shape): Value {
  switch (shape.kind) {
    case 'choice':
      return shape.options[0] ?? '';
    case 'flag':
      return 'true';
    case 'either':
      return blankOf(shape.short);
    case 'named':
      return blankOf(
        shape.members.find(({ name }) => name === 'name')?.shape() ?? { kind: 'text' },
      );
    case 'map':
      return Object.fromEntries(
        shape.members
          .filter(({ required }) => required)
          .map((member) => [member.name, blankOf(member.shape())]),
      );
    default:
      return '';
  }
}
