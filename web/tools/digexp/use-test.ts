import { useEffect, useRef, useState } from 'react';
import { delay } from '../../../src/core/waiting';
import { reasonOf } from '../../kit/api';
import { measureRound, noise } from './measure';
import { METRIC_IDS, type TestRun } from './metrics';

/** For the page to draw a round before the next is timed. */
const REST_MS = 60;

interface Test {
  /** The run on show: under way, just ended or opened. */
  run?: TestRun;
  /** How many rounds the test that is under way will have. */
  goal?: number;
  fault?: string;
  start: (rounds: number, bytes: number) => Promise<void>;
  stop: () => void;
  show: (run: TestRun) => void;
}

export function useTest(): Test {
  const [run, setRun] = useState<TestRun>();
  const [goal, setGoal] = useState<number>();
  const [fault, setFault] = useState<string>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function start(rounds: number, bytes: number): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    const samples: TestRun['samples'] = { latency: [], download: [], upload: [], pageLoad: [] };
    const about = {
      name: '',
      startedAt: new Date().toISOString(),
      server: location.host,
      browser: navigator.userAgent.slice(0, 1000),
      bytes,
    };
    setFault(undefined);
    setGoal(rounds);
    setRun(undefined);
    try {
      const payload = noise(bytes);
      // The first round opens the connections, and is not counted.
      await measureRound(payload, signal);
      while (samples.latency.length < rounds) {
        await delay(REST_MS, signal);
        const round = await measureRound(payload, signal);
        for (const id of METRIC_IDS) samples[id].push(round[id]);
        setRun({ ...about, samples: structuredClone(samples) });
      }
    } catch (error) {
      if (!signal.aborted) setFault(`The test ended early. ${reasonOf(error)}`);
    }
    setGoal(undefined);
  }

  return {
    run,
    goal,
    fault,
    start,
    stop: () => running.current?.abort(),
    show(saved) {
      setFault(undefined);
      setRun(saved);
    },
  };
}
