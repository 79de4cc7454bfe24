import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BROWSERS, type Browser, type Settings } from '../../../src/formats/policy/catalog';
import { cautionsOf } from '../../../src/formats/policy/review';
import { FORMATS, writePolicy, type Format } from '../../../src/formats/policy/write';
import { Notes } from '../../kit/files/file-gate';
import { saveFile } from '../../kit/save-file';
import { Button } from '../../kit/ui/button';
import { CopyButton } from '../../kit/ui/copy-button';
import { Choice } from '../../kit/views/list-tools';
import { Panel } from '../../kit/views/record';

const SYSTEMS = { JSON: 'Linux', '.reg': 'Windows', plist: 'macOS' };

export function OutputPanel({
  settings,
  browser,
  onBrowser,
}: {
  settings: Settings;
  browser: Browser;
  onBrowser: (browser: Browser) => void;
}): ReactNode {
  const [format, setFormat] = useState<Format>('JSON');
  const file = writePolicy(settings, browser, format);
  return (
    <Panel
      title="Policy file"
      className="@4xl:sticky @4xl:top-20"
      tools={
        <>
          <Choice label="Browser" value={browser} options={BROWSERS} onChange={onBrowser} />
          <Choice
            label="Format"
            value={format}
            options={FORMATS.map((each) => [each, `${each} for ${SYSTEMS[each]}`] as const)}
            onChange={setFormat}
          />
        </>
      }
    >
      <div className="grid grid-cols-1 gap-3 wrap-anywhere">
        <Notes of={cautionsOf(settings, new URL(location.origin))} />
        <div className="flex flex-wrap items-center gap-2">
          <p role="status" className="me-auto">
            <strong className="font-semibold">{file.name}</strong>
            <span className="text-soft">
              {' '}
              · {file.size} {file.size === 1 ? 'policy' : 'policies'}
            </span>
          </p>
          <CopyButton text={file.text} />
          <Button
            tone="primary"
            disabled={file.size === 0}
            onClick={() => saveFile(file.name, new Blob([file.bytes]), 'application/octet-stream')}
          >
            <Download /> Download
          </Button>
        </div>
        <p>{file.install}</p>
        <textarea
          readOnly
          aria-label="The file"
          dir="ltr"
          wrap="off"
          rows={15}
          className="control bg-well! font-mono text-xs leading-relaxed"
          value={file.text}
        />
        <p className="text-xs text-soft">
          Left out: <code>DataControlsRules</code>, <code>WatermarkStyle</code> and the connectors
          that scan uploads, pastes and prints. They take effect only from a cloud admin console,
          not from a file.
        </p>
      </div>
    </Panel>
  );
}
