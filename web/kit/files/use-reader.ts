import { proxy, wrap, type Remote } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../../src/core/errors';
import type { OnProgress } from '../../../src/formats/bytes';
import { afterPaint } from '../after-paint';
import type { Answer } from './worker-side';

/** What a tool's worker exposes, at the least. It keeps the file, and answers questions about it. */
export interface Reader<Content> {
  open: (file: File, onProgress: OnProgress) => Promise<Answer<Content>>;
}

export interface Opened<Api, Content> {
  name: string;
  content: Content;
  worker: Remote<Api>;
  /** Differs for each file. */ serial: number;
}

export interface Reading<Api, Content> {
  opened?: Opened<Api, Content>;
  /** While a file is on its way. A share of 1 means that it is being parsed. */
  progress?: { name: string; share: number };
  fault?: string;
  open: (file: File) => void;
  cancel: () => void;
}

/** Reads each file in a worker of its own, so that nothing leaves the browser and the page never stalls. */
export function useReader<Api extends Reader<Content>, Content>(
  makeWorker: () => Worker,
): Reading<Api, Content> {
  const [state, setState] = useState<Pick<Reading<Api, Content>, 'opened' | 'progress' | 'fault'>>(
    {},
  );
  const workers = useRef<{ shown?: Worker; busy?: Worker; spare?: Worker }>({});
  useEffect(() => {
    const own = workers.current;
    // It starts while the visitor looks for their file.
    const callOff = afterPaint(() => (own.spare = makeWorker()));
    return () => {
      callOff();
      for (const worker of Object.values(own)) worker?.terminate();
    };
  }, [makeWorker]);

  /** A file that fails leaves the last good one on screen. */
  function stop(fault?: string): void {
    workers.current.busy?.terminate();
    workers.current.busy = undefined;
    setState(({ opened }) => ({ opened, fault }));
  }

  function open(file: File): void {
    stop();
    const own = workers.current;
    const worker = own.spare ?? makeWorker();
    Object.assign(own, { busy: worker, spare: undefined });
    const { name } = file;
    const whileBusy =
      <T>(act: (value: T) => void) =>
      (value: T): void => {
        if (own.busy === worker) act(value);
      };
    const show = whileBusy((share: number) =>
      setState(({ opened }) => ({ opened, progress: { name, share } })),
    );
    worker.addEventListener(
      'error',
      whileBusy(() =>
        stop(`${name} could not be read: its reader stopped. Reload the page, and try again.`),
      ),
    );
    show(0);
    const remote = wrap<Api>(worker);
    ((remote as Remote<Reader<Content>>).open(file, proxy(show)) as Promise<Answer<Content>>).then(
      whileBusy((answer) => {
        if ('fault' in answer) return stop(answer.fault);
        own.shown?.terminate();
        Object.assign(own, { shown: worker, busy: undefined });
        setState(({ opened }) => ({
          opened: {
            name,
            content: answer.content,
            worker: remote,
            serial: (opened?.serial ?? 0) + 1,
          },
        }));
      }),
      whileBusy((error: unknown) => stop(`${name} could not be read: ${messageOf(error)}`)),
    );
  }

  return { ...state, open, cancel: () => stop() };
}

/** A worker's answer to the latest question. `ask` keeps its identity for as long as the question stands. */
export function useAnswer<T>(ask: () => Promise<T>): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    let wanted = true;
    void ask().then((value) => wanted && setAnswer(() => value));
    return () => {
      wanted = false;
    };
  }, [ask]);
  return answer;
}
