import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { AttackContext, IDLE, useAttack } from '../../web/portal/simulator/attack';

test('useAttack works inside its provider, and throws outside it', () => {
  const Mode = () => useAttack().demonstrationMode;
  expect(renderToString(createElement(AttackContext, { value: IDLE }, createElement(Mode)))).toBe(
    'manual',
  );
  expect(() => renderToString(createElement(Mode))).toThrow('must be used within its provider');
});
