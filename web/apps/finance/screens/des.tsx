import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { compactMoney, decimal, percent, whole } from '../../../kit/data/numbers';
import { address, domainOf, people } from '../../../kit/data/people';
import { nth, seeded } from '../../../kit/data/seeded';
import { Facts, Panel } from '../../../kit/views/record';
import { latestYearOf } from '../data/financials';
import { RANGES, RANGE_NAMES, extremesOf, historyOf, returnOver } from '../data/history';
import { STORIES } from '../data/news';
import { MARKET, SECURITIES, loaded, useSecurity } from '../data/securities';
import { observe, regress } from '../data/regression';
import { Change, Move } from '../parts/figures';
import { FUNCTIONS, pathTo } from '../parts/functions';
import { PriceLine } from '../parts/price-line';
import { MenuLine, Screen, Stack } from '../parts/screen';
import { Headlines } from '../parts/stories';

const OFFICES = [
  'Chair',
  'Chief Executive',
  'Chief Financial',
  'Chief Operating',
  'General Counsel',
];
const RELATED = FUNCTIONS.filter(({ code }) => ['GP', 'FA', 'BETA', 'OMS'].includes(code));

export default function Description(): ReactNode {
  const security = useSecurity();
  const navigate = useNavigate();
  const { id, name, sector, business, shares, previousClose } = security;
  const dice = seeded(`${id} profile`);
  const [office, officers, founded] = [
    address(dice),
    people(dice, OFFICES.length),
    dice.between(1952, 2008),
  ];
  const year = latestYearOf(security);
  const [low, high] = extremesOf(historyOf(security).slice(-RANGES['1Y']));
  const value = shares * previousClose;
  const peers = SECURITIES.filter((each) => each.sector === sector && each !== security);
  const staff = whole(Math.round(year.revenue / 45) * 100);
  return (
    <Screen code="DES" className="lg:grid-cols-[minmax(0,2fr)_minmax(0,1fr)]">
      <Stack>
        <Panel title="Profile">
          <p className="text-[1.1em] text-accent">
            {name} {business}. Founded in {founded} and based in {office.city}, {office.state}, it
            employs {staff} people and had revenue of {compactMoney(year.revenue * 1e6)} in fiscal{' '}
            {year.year}.
          </p>
        </Panel>
        <Panel title="Price · 1 year" className="[--bar:#173d24]">
          <PriceLine of={security} range="1Y" className="h-44" />
        </Panel>
        <div className="grid grid-cols-1 gap-1 md:grid-cols-3">
          <Panel title="Market data">
            <Facts
              layout="rows"
              of={{
                '52-week high': decimal(high),
                '52-week low': decimal(low),
                'Market cap': compactMoney(value * 1e6),
                'Shares out': `${whole(shares)}M`,
                'Beta, 1Y': decimal(regress(observe(security, MARKET, RANGES['1Y'])).beta),
              }}
            />
          </Panel>
          <Panel title="Valuation">
            <Facts
              layout="rows"
              of={{
                EPS: decimal(year.eps),
                'P/E': decimal(value / year.net),
                'P/B': decimal(value / year.equity),
                'EV/EBITDA': decimal(
                  (value + year.debt - year.cash) / (year.operating + year.depreciation),
                ),
                'Dividend yield': percent(-year.dividends / value),
              }}
            />
          </Panel>
          <Panel title="Price return">
            <Facts
              layout="rows"
              of={{
                '1D': <Move of={security} />,
                ...Object.fromEntries(
                  RANGE_NAMES.map((range) => [
                    range,
                    <Change key={range} value={returnOver(security, range)} />,
                  ]),
                ),
              }}
            />
          </Panel>
        </div>
        <Panel title="Company news" flush className="[--bar:#4d2c08]">
          <Headlines stories={STORIES.filter(({ ticker }) => ticker === id)} first={21} />
        </Panel>
      </Stack>
      <Stack>
        <Panel title="Related functions" flush>
          {RELATED.map(({ code, title, path }, index) => (
            <MenuLine
              key={code}
              line={index + 1}
              aside={code}
              onClick={() => void navigate(pathTo(path))}
            >
              {title}
            </MenuLine>
          ))}
        </Panel>
        <Panel title="Corporate information">
          <Facts
            layout="rows"
            of={{
              Sector: sector,
              Address: office.street,
              City: `${office.city}, ${office.state} ${office.zip}`,
              Phone: office.phone,
              Web: domainOf(name),
              'Fiscal year end': 'December',
            }}
          />
        </Panel>
        <Panel title="Management">
          <Facts
            layout="rows"
            of={Object.fromEntries(
              OFFICES.map((title, index) => [title, nth(officers, index).name]),
            )}
          />
        </Panel>
        <Panel title="Peers" flush>
          {peers.map((peer, index) => (
            <MenuLine
              key={peer.id}
              line={11 + index}
              aside={<Move of={peer} />}
              onClick={() => loaded.set(peer.id)}
            >
              {peer.id} {peer.name}
            </MenuLine>
          ))}
        </Panel>
      </Stack>
    </Screen>
  );
}
