import { expect, test } from 'vitest';
import { steps, workspace } from '../support/cli';
import { html, otherServer } from '../support/http';

/** Rehearses these steps on a page with this markup, whose font never arrives. */
async function errorsOn(markup, ...lines) {
  const port = await otherServer((request, response) => {
    if (request.url !== '/font') html({ '/': markup })(request, response);
  });
  const origin = `http://127.0.0.1:${port}`;
  const scenario = steps(`open: ${origin}/`, ...lines);
  return (await workspace().rehearse(scenario, '--allow-origin', origin)).errors;
}

/** As the pointer arrives, the first `times` times, Delete takes the place of what it came for. */
const shifting = (wanted, times) => `
  <style>div > * { display: block; box-sizing: border-box; width: 200px; height: 40px }</style>
  <div>${wanted}<button>Delete</button></div><p>Heard:</p>
  <script>
    const [list, log] = document.querySelectorAll('div, p');
    const wanted = list.firstChild;
    let left = ${times};
    wanted.onpointermove = () => left-- > 0 && list.append(list.firstChild);
    for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'focusin'])
      list.addEventListener(type, ({ target }) => log.append(' ', target.textContent, '/', type));
    list.oninput = ({ target }) => log.append(' typed ', target.value);
  </script>`;

test('a target that moves away from under a press gets it all the same, and its neighbour nothing', async () => {
  expect(
    await errorsOn(
      shifting('<button>Keep</button>', 2),
      'click: Keep',
      'expect: { text: "Heard: Keep/pointerdown Keep/mousedown Keep/focusin Keep/pointerup Keep/mouseup Keep/click" }',
      'expect: { noText: Delete/ }',
      'click: { role: button, name: Delete }',
      'expect: { text: Keep/click Delete/pointerdown }',
    ),
  ).toEqual([]);
});

test('text goes into its field when that moves', async () => {
  expect(
    await errorsOn(
      shifting('<input aria-label="Note">', 1),
      'type: { into: Note, text: ok }',
      'expect: { text: typed ok, noText: Delete/ }',
    ),
  ).toEqual([]);
});

test('a target that always moves away fails its step', async () => {
  expect(await errorsOn(shifting('<button>Keep</button>', Infinity), 'click: Keep')).toEqual([
    '"Keep" keeps moving away from the pointer.',
  ]);
});

test('a target under a cover fails its step, which says what lies over it', async () => {
  const under = (attributes) =>
    errorsOn(
      `<button>Keep</button><div ${attributes} style="position: fixed; inset: 0"></div>`,
      'click: Keep',
    );
  expect(await Promise.all(['role="dialog" aria-label="Notice"', ''].map(under))).toEqual([
    ['"Keep" is covered by dialog "Notice".'],
    ['"Keep" is covered by something unnamed.'],
  ]);
});

test('a press waits for a font that is on its way, but not for ever', async () => {
  const markup = `
    <button onclick="ask(45)">Slow</button><button onclick="ask(Infinity)">Never</button>
    <button onclick="this.after(' fonts ' + document.fonts.status)">Look</button>
    <script>
      async function ask(frames) {
        const font = new FontFace('late', 'url(/font)');
        document.fonts.add(font);
        font.load();
        while (frames-- > 0) await new Promise(requestAnimationFrame);
        document.fonts.delete(font);
      }
    </script>`;
  expect(
    await errorsOn(
      markup,
      'click: Slow',
      'click: Look',
      'expect: { text: fonts loaded }',
      'click: Never',
      'click: Look',
      'expect: { text: fonts loading }',
    ),
  ).toEqual([]);
});
