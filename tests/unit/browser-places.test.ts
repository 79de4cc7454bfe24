import { expect, test } from 'vitest';
import { hasDisplay, usualPlaces } from '../../src/stage/browser-places';

test('macOS', () => {
  expect(usualPlaces('darwin', { HOME: '/Users/me' }).edge).toEqual([
    '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    '/Users/me/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  ]);
});

test('Windows', () => {
  expect(
    usualPlaces('win32', {
      PROGRAMFILES: 'C:\\Program Files',
      LOCALAPPDATA: 'C:\\Users\\me\\AppData\\Local',
    }).chrome,
  ).toEqual([
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    'C:\\Users\\me\\AppData\\Local\\Google\\Chrome\\Application\\chrome.exe',
  ]);
});

test('Linux', () => {
  expect(usualPlaces('linux', { PATH: '/usr/bin' }).chromium).toEqual([
    '/usr/bin/chromium',
    '/usr/bin/chromium-browser',
    '/snap/bin/chromium',
  ]);
});

test('only Linux can lack a display', () => {
  expect([
    hasDisplay('darwin', {}),
    hasDisplay('win32', {}),
    hasDisplay('linux', { WAYLAND_DISPLAY: 'w' }),
    hasDisplay('linux', {}),
  ]).toEqual([true, true, true, false]);
});
