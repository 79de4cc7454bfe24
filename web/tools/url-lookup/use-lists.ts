import { useEffect, useEffectEvent, useState } from 'react';
import { toast } from 'sonner';
import { explain } from '../../../src/core/errors';
import { count } from '../../../src/core/text';
import { listFileText, looksLikeJson, readLists, type Lists } from '../../../src/formats/url/lists';
import { EXAMPLE_LISTS } from './examples';

export type ListName = keyof Lists;

interface ListBoxes {
  texts: Record<ListName, string>;
  fault?: string;
  type: (list: ListName, text: string) => void;
  open: (list: ListName, file: File) => void;
}

/** The two boxes' text. A file may be dropped anywhere: on the allowlist's box, its lines go there. */
export function useLists(): ListBoxes {
  const [texts, setTexts] = useState(EXAMPLE_LISTS);
  const [fault, setFault] = useState<string>();

  function take(list: ListName, text: string, name: string): void {
    const { lists, skipped } = readLists(text, name, list);
    setTexts((now) => ({
      block: lists.block?.join('\n') ?? now.block,
      allow: lists.allow?.join('\n') ?? now.allow,
    }));
    setFault(undefined);
    toast.success(`Read ${count(Object.values(lists).flat().length, 'rule')}`, {
      description:
        skipped > 0 ? `Left out ${count(skipped, 'item')}: a rule is one line of text.` : undefined,
      action: { label: 'Undo', onClick: () => setTexts(texts) },
    });
  }
  function type(list: ListName, text: string): void {
    setTexts({ ...texts, [list]: text });
    setFault(undefined);
    try {
      if (looksLikeJson(text)) take(list, text, 'The text');
    } catch (error) {
      setFault(explain(error));
    }
  }
  function open(list: ListName, file: File): void {
    listFileText(file.name, file)
      .then((text) => take(list, text, file.name))
      .catch((error: unknown) => setFault(explain(error)));
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    const onAllow = event.target instanceof Element && event.target.closest('[data-list=allow]');
    if (event.type === 'drop' && file) open(onAllow ? 'allow' : 'block', file);
  });
  useEffect(() => {
    const leaving = new AbortController();
    for (const name of ['dragover', 'drop'] as const)
      window.addEventListener(name, (event) => onDrag(event), leaving);
    return () => leaving.abort();
  }, []);

  return { texts, fault, type, open };
}
