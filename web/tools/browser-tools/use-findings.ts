import { useEffect, useState } from 'react';
import { afterPaint } from '../../kit/after-paint';
import { FEATURES } from './features';
import { IDENTITY } from './identity';
import { ISOLATION } from './isolation';
import { PERMISSIONS } from './permissions';
import { answerOf, type Answer } from './probe';
import { STORAGE } from './storage';

const GROUPS = {
  Identity: IDENTITY,
  Isolation: ISOLATION,
  Permissions: PERMISSIONS,
  Storage: STORAGE,
  Features: FEATURES,
};
export type Group = keyof typeof GROUPS;

export interface Finding {
  group: Group;
  name: string;
  /** Absent until the probe has answered. */
  answer?: Answer;
}

const PROBES = Object.entries(GROUPS).flatMap(([group, probes]) =>
  Object.entries(probes).map(([name, probe]) => ({ group: group as Group, name, probe })),
);

export function useFindings(): { findings: Finding[]; again: () => void } {
  const [round, setRound] = useState(0);
  const [answers, setAnswers] = useState<Record<number, Answer>>({});
  useEffect(() => {
    let current = true;
    const callOff = afterPaint(() => {
      for (const [index, { probe }] of PROBES.entries())
        void answerOf(probe).then(
          (answer) => current && setAnswers((known) => ({ ...known, [index]: answer })),
        );
    });
    return () => {
      callOff();
      current = false;
    };
  }, [round]);
  return {
    findings: PROBES.map(({ group, name }, index) => ({ group, name, answer: answers[index] })),
    again() {
      setAnswers({});
      setRound(round + 1);
    },
  };
}
