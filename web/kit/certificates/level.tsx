import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from '../../../src/formats/certificate';
import './report.css';

export const LEVELS = {
  pass: { Icon: CircleCheck, word: 'Passed', verdict: 'All checks passed' },
  warning: { Icon: TriangleAlert, word: 'Warning', verdict: 'Passed with warnings' },
  error: { Icon: CircleX, word: 'Failed', verdict: 'Not valid' },
};

export function LevelIcon({
  level,
  className = 'size-4',
}: {
  level: Finding['level'];
  className?: string;
}): ReactNode {
  const { Icon, word } = LEVELS[level];
  return (
    <Icon
      role="img"
      aria-label={word}
      data-level={level}
      className={`shrink-0 text-(--level) ${className}`}
    />
  );
}
