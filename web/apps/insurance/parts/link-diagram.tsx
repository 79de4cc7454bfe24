import type { ReactNode } from 'react';
import { shorten } from '../../../../src/core/text';
import { claims, type Claim } from '../data/claims';
import { providers } from '../data/parties';

const [WIDTH, HEIGHT, BOX, MOST_CLAIMS] = [860, 224, 176, 5];
const [LEFT, MIDDLE, RIGHT] = [8, (WIDTH - BOX) / 2, WIDTH - BOX - 8];

const partiesOf = ({ phone, vendors }: Claim): string[] => [phone, ...vendors];
const level = (index: number, count: number): number => (HEIGHT * (index + 0.5)) / count;

function Edge({
  x,
  from,
  to,
  hot,
}: {
  x: number;
  from: number;
  to: number;
  hot: boolean;
}): ReactNode {
  const gap = MIDDLE - LEFT - BOX;
  return (
    <path
      d={`M${x + BOX} ${from}c${gap / 2} 0 ${gap / 2} ${to - from} ${gap} ${to - from}`}
      className={hot ? 'fill-none stroke-danger' : 'fill-none stroke-soft'}
      strokeDasharray={hot ? undefined : '4 3'}
    />
  );
}

function Box({
  x,
  y,
  name,
  detail,
  hot,
  round,
}: {
  x: number;
  y: number;
  name: string;
  detail: string;
  hot?: boolean;
  round?: boolean;
}): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`} textAnchor="middle">
      <rect
        y={-18}
        width={BOX}
        height={36}
        rx={round ? 18 : 0}
        strokeWidth={hot ? 2 : 1}
        className={
          hot
            ? 'fill-card stroke-danger'
            : round
              ? 'fill-card stroke-soft'
              : 'fill-(--manila) stroke-(--manila-edge)'
        }
      />
      <text x={BOX / 2} y={-2} className="fill-ink text-xs font-bold">
        {name}
      </text>
      <text x={BOX / 2} y={11} className="fill-soft text-[10.5px]">
        {shorten(detail, 32)}
      </text>
    </g>
  );
}

/** A claim, its parties, and the other claims that share the most of them. */
export function LinkDiagram({ claim }: { claim: Claim }): ReactNode {
  const vendors = providers.use();
  const names = partiesOf(claim);
  const linked = claims
    .use()
    .filter(({ id }) => id !== claim.id)
    .map((other) => ({ other, shared: partiesOf(other).filter((name) => names.includes(name)) }))
    .filter(({ shared }) => shared.length > 0)
    .toSorted((a, b) => b.shared.length - a.shared.length)
    .slice(0, MOST_CLAIMS);
  const parties = names.map((name, index) => {
    const vendor = vendors.find((each) => each.name === name);
    return {
      name,
      y: level(index, names.length),
      detail: vendor
        ? `${vendor.trade}${vendor.watched ? ', on watch list' : ''}`
        : 'Contact phone',
      hot: vendor ? vendor.watched : linked.some(({ shared }) => shared.includes(name)),
    };
  });
  return (
    <svg
      role="img"
      aria-label={`${claim.id} shares parties with ${linked.map(({ other }) => other.id).join(', ') || 'no other claim'}`}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      className="w-full"
    >
      {parties.map(({ name, y, hot }) => (
        <g key={name}>
          <Edge x={LEFT} from={HEIGHT / 2} to={y} hot={hot} />
          {linked.map(
            ({ other, shared }, index) =>
              shared.includes(name) && (
                <Edge
                  key={other.id}
                  x={MIDDLE}
                  from={y}
                  to={level(index, linked.length)}
                  hot={hot}
                />
              ),
          )}
        </g>
      ))}
      <Box x={LEFT} y={HEIGHT / 2} name={claim.id} detail={claim.claimant} />
      {parties.map((party) => (
        <Box key={party.name} x={MIDDLE} round {...party} />
      ))}
      {linked.map(({ other, shared }, index) => (
        <Box
          key={other.id}
          x={RIGHT}
          y={level(index, linked.length)}
          name={other.id}
          detail={`${other.claimant}, ${shared.length} shared`}
        />
      ))}
    </svg>
  );
}
