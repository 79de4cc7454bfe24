import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { GROUPS } from '../../../src/catalog/groups';
import { TILES } from '../../../src/catalog/tiles';
import { arrange, type TileSettings } from '../../../src/core/tile';
import { useChanger, useServerData } from '../../kit/server-data';
import { Button } from '../../kit/ui/button';
import { Fault } from '../../kit/views/fault';
import { Panel } from '../../kit/views/record';
import { SwitchRow } from '../../kit/views/switch-row';
import { SortableTiles } from '../parts/sortable-tiles';
import { Twin } from '../parts/twin';

export default function TileManagement(): ReactNode {
  const { data, fault } = useServerData<{ settings: TileSettings; upstream?: string }>(
    '/admin/settings',
  );
  const { press, submit } = useChanger();
  // A dropped tile stays where it was put while the server is told.
  const [dropped, setDropped] = useState<string[]>();
  if (!data) return <Fault>{fault}</Fault>;
  const { show_all_tiles, tile_order } = data.settings;
  const tiles = arrange(TILES, { ...data.settings, tile_order: dropped ?? tile_order });
  // An older backup may name tiles that are gone, which the server would refuse.
  const hidden = tiles.flatMap((tile) => (tile.hidden ? tile.title : []));
  const ordered = tile_order.filter((title) => tiles.some((tile) => tile.title === title));
  const show = (titles: string[], shown: boolean): void =>
    press(`/admin/tiles/${shown ? 'show' : 'hide'}`, { body: { tiles: titles } });

  async function order(titles: string[]): Promise<void> {
    setDropped(titles);
    const refusal = await submit('/admin/tiles/order', { method: 'PUT', body: { tiles: titles } });
    setDropped(undefined);
    if (refusal) toast.error(refusal);
  }

  return (
    <>
      <Fault>
        {fault ??
          (data.upstream &&
            `This portal takes its tiles from ${data.upstream}, which masks what is set here.`)}
      </Fault>
      <Panel
        title={`${tiles.length - hidden.length} of ${tiles.length} tiles shown`}
        tools={
          <>
            <Button disabled={hidden.length === 0} onClick={() => show(hidden, true)}>
              Unhide all
            </Button>
            <Button disabled={tile_order.length === 0} onClick={() => void order([])}>
              Reset the order
            </Button>
          </>
        }
      >
        <SwitchRow
          label="Show all tiles"
          hint="Hidden tiles appear too, dimmed. A hidden tile's address always works."
          checked={show_all_tiles}
          onChange={(on) => press('/admin/tiles/show-all', { method: 'PUT', body: { on } })}
        />
      </Panel>
      {GROUPS.map(({ id, title }) => (
        <Panel key={id} title={title}>
          <SortableTiles
            tiles={tiles.filter(({ group }) => group === id)}
            onShow={(tile, shown) => show([tile], shown)}
            onOrder={(titles) =>
              void order([...ordered.filter((each) => !titles.includes(each)), ...titles])
            }
          />
        </Panel>
      ))}
      <Twin>tiles list</Twin>
    </>
  );
}
