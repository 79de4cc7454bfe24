import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Assessment, AssessmentOrder } from '../core/assessment';
import type { Seat } from '../core/pairing';
import { within } from '../core/waiting';
import type { PortalServer } from '../server/server';
import { Assessor, type AssessorSetup } from '../show/assessor';
import { createStage } from '../stage/create-stage';
import { GuidedDriver } from '../stage/guided-driver';

const ARRIVAL_MS = 30_000;

/** It ends early if the browser is lost, and then has fewer verdicts than checks. */
export async function runAssessment(
  setup: Omit<AssessorSetup, 'folder' | 'now'>,
): Promise<Assessment> {
  const folder = await mkdtemp(path.join(tmpdir(), 'demoportal-'));
  const lost = new AbortController();
  const unsubscribe = setup.stage.subscribe(({ type }) => type === 'lost' && lost.abort());
  try {
    return await new Assessor({
      ...setup,
      signal: AbortSignal.any([setup.signal, lost.signal]),
      folder,
      now: () => new Date(),
    }).assess();
  } finally {
    unsubscribe();
    await rm(folder, { recursive: true, force: true });
  }
}

/** For the assessment page: the tab that asked becomes a guided stage. It listens from this call on. */
export async function assessVisitor(
  server: Pick<PortalServer, 'url' | 'runs'>,
  seat: Seat,
  order: AssessmentOrder,
  signal: AbortSignal,
): Promise<void> {
  const driver = new GuidedDriver(seat, server.url, { patient: true, stop: signal });
  try {
    await within(driver.reopen(), ARRIVAL_MS, 'The page never connected.', signal);
    const stage = createStage(driver, {
      role: 'protected',
      name: 'visitor',
      portal: server.url,
      attended: false,
      mode: 'guided',
      remote: true,
    });
    await runAssessment({ stage, runs: server.runs, order, signal });
  } finally {
    await driver.close();
  }
}
