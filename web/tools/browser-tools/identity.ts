import { lookUp, yesOrNo, type Answer, type Probes } from './probe';

interface Hints {
  fullVersionList?: { brand: string; version: string }[];
  platform?: string;
  platformVersion?: string;
  architecture?: string;
  bitness?: string;
}

const told = (value: string | number | undefined, unit = ''): Answer =>
  value ? { detail: `${value}${unit}` } : { state: 'Unknown' };

async function hints(): Promise<Hints> {
  const data = lookUp<{ getHighEntropyValues: (names: string[]) => Promise<Hints> }>(
    'navigator.userAgentData',
  );
  return (
    (await data?.getHighEntropyValues([
      'fullVersionList',
      'platformVersion',
      'architecture',
      'bitness',
    ])) ?? {}
  );
}

export const IDENTITY: Probes = {
  // The list has one made-up brand, such as "Not A;Brand", to keep its readers honest.
  Brands: async () =>
    told(
      (await hints()).fullVersionList
        ?.filter(({ brand }) => !/^\W*Not.A.Brand/i.test(brand))
        .map(({ brand, version }) => `${brand} ${version}`)
        .join(', '),
    ),
  'User agent': () => told(navigator.userAgent),
  async Platform() {
    const { platform = navigator.platform, platformVersion, architecture, bitness } = await hints();
    return told(
      [platform, platformVersion, architecture, bitness && `${bitness}-bit`]
        .filter(Boolean)
        .join(' '),
    );
  },
  Languages: () => told(navigator.languages.join(', ')),
  'Time zone': () => told(new Intl.DateTimeFormat().resolvedOptions().timeZone),
  Screen: () =>
    told(`${screen.width} × ${screen.height} at ${Number(devicePixelRatio.toFixed(2))}x`),
  Window: () => told(`${innerWidth} × ${innerHeight}`),
  'Processor threads': () => told(navigator.hardwareConcurrency),
  'Memory, rounded': () => told(lookUp<number>('navigator.deviceMemory'), ' GB'),
  'Touch screen': () => yesOrNo(navigator.maxTouchPoints > 0),
  'Driven by automation': () => yesOrNo(navigator.webdriver),
  'Global Privacy Control': () => yesOrNo(lookUp('navigator.globalPrivacyControl') === true),
  'Built-in PDF viewer': () => yesOrNo(navigator.pdfViewerEnabled),
  'Prefers reduced motion': () => yesOrNo(matchMedia('(prefers-reduced-motion: reduce)').matches),
};
