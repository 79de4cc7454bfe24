import { ChevronDown, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { flag } from '../../../../src/scenario/values';
import { Button } from '../../../kit/ui/button';
import type { Value } from '../model/document';
import { blankOf, type Member, type Shape } from '../model/shapes';
import { ChoiceField, TextField } from './controls';
import { PagePicker } from './page-picker';
import { ADDRESSES, FORMS, PLACEHOLDERS, labelOf, optionOf } from './words';

type ValueMap = Exclude<Value, string>;

interface Props<S = Shape> {
  /** The key, or else the verb, that the value stands under. */
  name: string;
  label: string;
  shape: S;
  value: Value;
  optional: boolean;
  onChange: (value: Value) => void;
}

const ON_OFF = [
  ['true', 'On'],
  ['false', 'Off'],
] as const;

const isEmpty = (value: Value): boolean => Object.keys(value).length === 0;

function withKey(map: ValueMap, key: string, value: Value | undefined): ValueMap {
  return Object.fromEntries(
    Object.entries({ ...map, [key]: value }).filter(([, each]) => each !== undefined),
  );
}

function Members({
  members,
  known = members,
  map,
  onChange,
}: {
  members: Member[];
  known?: Member[];
  map: ValueMap;
  onChange: (map: ValueMap) => void;
}): ReactNode {
  const strays = Object.keys(map).filter((key) => !known.some(({ name }) => name === key));
  return (
    <>
      {members.map(({ name, required, shape }) => (
        <Fields
          key={name}
          name={name}
          label={labelOf(name)}
          shape={shape()}
          value={map[name] ?? ''}
          optional={!required}
          onChange={(value) =>
            onChange(withKey(map, name, isEmpty(value) && !required ? undefined : value))
          }
        />
      ))}
      {strays.map((key) => (
        <Button
          key={key}
          className="self-end justify-self-start"
          onClick={() => onChange(withKey(map, key, undefined))}
        >
          <X /> Remove "{key}"
        </Button>
      ))}
    </>
  );
}

/** It is written as its name alone for as long as that is all there is to say. */
function Named(props: Props<Extract<Shape, { kind: 'named' }>>): ReactNode {
  const { name, shape, value, optional, onChange } = props;
  const map = typeof value === 'string' ? { name: value } : value;
  const [narrowing, setNarrowing] = useState(typeof value !== 'string');
  const { members, isTarget } = shape;
  function write(next: ValueMap): void {
    const { name: alone = '', ...rest } = next;
    onChange(isEmpty(rest) ? alone : isEmpty(alone) ? rest : next);
  }
  const others = (
    <Members
      members={members.filter((each) => each.name !== 'name')}
      known={members}
      map={map}
      onChange={write}
    />
  );
  if (!isTarget)
    return (
      <>
        <Fields
          {...props}
          shape={members.find((each) => each.name === 'name')?.shape() ?? { kind: 'text' }}
          value={map.name ?? ''}
          onChange={(next) => write({ ...map, name: next })}
        />
        {others}
      </>
    );
  const isOpen = typeof value !== 'string' || narrowing;
  return (
    <div className={isOpen || !optional ? 'col-span-full grid grid-cols-1 gap-2' : undefined}>
      <TextField
        label={props.label}
        placeholder={PLACEHOLDERS[name] ?? 'Its name or text, as a person sees it'}
        value={typeof map.name === 'string' ? map.name : ''}
        onChange={(next) => write({ ...map, name: next })}
      >
        {!optional && !isOpen && (
          <Button tone="quiet" onClick={() => setNarrowing(true)}>
            Narrow down <ChevronDown />
          </Button>
        )}
      </TextField>
      {isOpen && (
        <div
          role="group"
          aria-label={`Narrowing of ${props.label}`}

          className="grid grid-cols-[repeat(auto-fit,minmax(7.5rem,1fr))] gap-2 border-s-2 ps-3"
        >
          {others}
        </div>
      )}
    </div>
  );
}

function Either(props: Props<Extract<Shape, { kind: 'either' }>>): ReactNode {
  const { name, label, shape, value, optional, onChange } = props;
  // An empty value does not say which form it is in.
  const [wantsLong, setWantsLong] = useState(typeof value !== 'string');
  const long = isEmpty(value) ? wantsLong : typeof value !== 'string';
  const [shortWords, longWords] = FORMS[name] ?? ['Simple', 'In detail'];
  return (
    <div className="form-fields col-span-full">
      <ChoiceField
        label={`Kind of ${name}`}
        value={long ? 'long' : 'short'}
        optional={false}
        options={[
          ['short', shortWords],
          ['long', longWords],
        ]}
        onChange={(form) => {
          setWantsLong(form === 'long');
          onChange(optional ? '' : blankOf(form === 'long' ? shape.long : shape.short));
        }}
      />
      <Fields {...props} label={label} shape={long ? shape.long : shape.short} />
    </div>
  );
}

/** The form for a value of any shape. */
export function Fields(props: Props): ReactNode {
  const { name, label, shape, value, optional, onChange } = props;
  const text = typeof value === 'string' ? value : '';
  const own = { label, value: text, onChange };
  switch (shape.kind) {
    case 'nothing':
      return null;
    case 'text':
      return (
        <TextField
          {...own}
          placeholder={PLACEHOLDERS[name]}
          className={ADDRESSES.has(name) ? 'col-span-full' : undefined}
        >
          {ADDRESSES.has(name) && <PagePicker onPick={onChange} />}
        </TextField>
      );
    case 'flag':
      return (
        <ChoiceField
          {...own}
          value={String(flag.safeParse(text).data ?? text)}
          optional={optional}
          options={[...ON_OFF]}
        />
      );
    case 'choice':
      return (
        <ChoiceField
          {...own}
          optional={optional}
          options={shape.options.map((option) => [option, optionOf(name, option)])}
        />
      );
    case 'map':
      return (
        <Members
          members={shape.members}
          map={typeof value === 'string' ? {} : value}
          onChange={onChange}
        />
      );
    case 'named':
      return <Named {...props} shape={shape} />;
    case 'either':
      return <Either {...props} shape={shape} />;
  }
}
