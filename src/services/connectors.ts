import { TILES } from '../catalog/tiles';
import { UserError } from '../core/errors';
import { webUrl } from '../core/links';
import { didYouMean } from '../core/suggest';
import { fold } from '../core/text';
import { change, type Caller } from './change';

/** The tiles that open in a new tab: at a connector's URL once it has one. */
export const CONNECTORS = TILES.filter(({ external }) => external);

/** With an empty address, the tile goes back to its toy page. */
export async function setConnector(
  caller: Caller,
  name: string,
  address: string,
): Promise<Record<string, string>> {
  const id = CONNECTORS.find((tile) => [tile.id, fold(tile.title)].includes(fold(name)))?.id;
  if (!id)
    throw new UserError(
      `There is no connector "${name}".`,
      didYouMean(
        name,
        CONNECTORS.map((tile) => tile.id),
      ),
    );
  const url = webUrl(address.trim());
  if (address.trim() && (!url || url.href.length > 2000))
    throw new UserError(
      "A connector's URL starts with http:// or https://, and has 2,000 characters at most.",
    );
  if (url?.username || url?.password)
    throw new UserError(
      "Every visitor sees a connector's URL, so it cannot hold a user name or a password.",
    );
  // The rest of the URL may hold a token.
  const data = await change(
    caller,
    'connectors.set',
    `${id}: ${url?.origin ?? 'none'}`,
    ({ connectors }) => {
      if (url) connectors[id] = url.href;
      else delete connectors[id];
    },
  );
  return data.connectors;
}
