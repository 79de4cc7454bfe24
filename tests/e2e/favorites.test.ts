import { expect, test } from 'vitest';
import {
  button,
  kept,
  keptSession,
  storeOf,
  storedSession,
  toast,
  visit,
  withAccounts,
} from '../support/accounts';

const GUEST = 'demo_favorites_guest';
const ROUTES = {
  Healthcare: '/demo/healthcare',
  Formjacking: '/secdemo/formjacking',
  Clickjacking: '/secdemo/clickjacking',
};
const [A, B, C] = Object.keys(ROUTES);

const card = (page) => page.getByRole('region', { name: 'Favorites' });
const shows = (page, ...titles) =>
  expect.poll(() => card(page).getByRole('link').allInnerTexts()).toEqual(titles);
const handle = (page, title) => button(page, `Reorder ${title}`);
const remove = (page, title) => button(card(page), `Remove ${title} from favorites`).click();
const row = (title, display_order, more = {}) => ({
  id: title,
  demo_route: ROUTES[title],
  demo_title: title,
  demo_icon: '',
  display_order,
  ...more,
});
const announced = (page, words) =>
  page.getByRole('status').filter({ hasText: words }).waitFor({ state: 'attached' });

async function star(page, title) {
  await page.getByRole('searchbox').fill(title);
  await button(page, `Add ${title} to favorites`).click();
  await page.getByRole('searchbox').clear();
}

async function drag(page, title, onto, place) {
  await handle(page, title).hover();
  const { x, y, width, height } = await handle(page, onto).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await announced(page, `Position ${place} of`);
  await page.mouse.up();
}

test.each(['guest', 'user'])(
  'a %s adds, removes and reorders favourites by mouse and keyboard, and they last',
  async (who) => {
    const session = storedSession('bo');
    const space = withAccounts({ sessions: [session] });
    const { url, page } = await visit(space, who === 'user' ? keptSession(session) : {});
    const places = {
      guest: async () => (await kept(page, GUEST)) ?? [],
      user: () => storeOf(space).favorites,
    };
    async function holds(...titles) {
      await shows(page, ...titles);
      await expect
        .poll(async () =>
          Object.fromEntries(
            (await places[who]()).map((each) => [each.demo_title, each.display_order]),
          ),
        )
        .toEqual(Object.fromEntries(titles.map((title, index) => [title, index])));
    }
    await page.goto(url);
    await star(page, A);
    await toast(page, 'Added to favorites', A);
    for (const title of [B, C]) await star(page, title);
    await holds(A, B, C);
    await remove(page, A);
    await toast(page, 'Removed from favorites');
    await holds(B, C);
    await star(page, A);
    await holds(B, C, A);

    await drag(page, A, B, 1);
    await holds(A, B, C);
    await page.reload();
    await handle(page, B).press('Space');
    await announced(page, 'Position 2 of 3');
    await page.keyboard.press('ArrowDown');
    await announced(page, 'Position 3 of 3');
    await page.keyboard.press('Space');
    await holds(A, C, B);
    expect(await places[who === 'user' ? 'guest' : 'user']()).toEqual([]);
    await card(page).getByRole('link', { name: C }).click();
    await page.waitForURL(url + ROUTES[C]);
  },
);

test("each failure has its toast and changes nothing, and signing out brings back the guest's favourites", async () => {
  const session = storedSession('bo');
  const favorites = [A, B].map((title, index) => row(title, index, { user_id: 'bo' }));
  const { url, page } = await visit(withAccounts({ sessions: [session], favorites }), {
    ...keptSession(session),
    [GUEST]: [row(C, 0)],
  });
  await page.goto(url);
  await shows(page, A, B);
  await page.route('**/api/favorites**', (route) => route.fulfill({ status: 500 }));
  await page.route('**/api/favorites/*', (route) => route.abort());

  await star(page, C);
  await toast(page, 'Error', 'Failed to add favorite');
  await remove(page, A);
  await toast(page, 'Error', 'Failed to remove favorite');
  await drag(page, B, A, 1);
  await toast(page, 'Error', 'Failed to reorder favorites');
  await shows(page, A, B);
  await page.reload();
  await toast(page, 'Error', 'Failed to load favorites');

  await button(page, 'User panel').click();
  await button(page, 'Sign out').click();
  await page.keyboard.press('Escape');
  await shows(page, C);
});

test("a guest's damaged list is empty, and a partly damaged one keeps its good rows", async () => {
  const { url, page } = await visit(withAccounts(), { [GUEST]: '[{"id":' });
  await page.goto(url);
  await card(page).getByText('Star a demo to keep it here.').waitFor();

  const rows = [
    null,
    { id: 7 },
    row(B, 8),
    row(A, 5),
    row('Gone', 6, { demo_route: '//example.com' }),
    row('Labs', 9, { demo_route: '/secdemo', demo_icon: 'constructor' }),
  ];
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [GUEST, JSON.stringify(rows)],
  );
  await page.reload();
  await star(page, C);
  await shows(page, A, B, 'Labs', C);
});
