import type { Attention } from '@datax/core/plugin';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Action } from '../../src/actions.js';
import type { Task } from '../../src/tasks.js';
import { addressOf, jobAddress, useParameter } from '../address.js';
import { type Output, useQuery } from '../api.js';
import { ActionDialog, type Asked, FollowedTask } from '../parts/action.js';
import { Chart, COUNTS, colour, FEW_LABELS } from '../parts/chart.js';
import { Card, Figures, Screen } from '../parts/layout.js';
import { Badge, NoRuns, RunName, RunsTable, shortTime, timeText } from '../parts/runs.js';
import { Empty, Loaded } from '../parts/states.js';
import { Table } from '../parts/table.js';
import { useSession } from '../session.js';
import { grouped } from '../shared.js';
import { useWords } from '../words/index.js';

const PERIODS = [12, 24, 72, 168];

const REMEDIES: Partial<Record<Attention['kind'], Action>> = {
  failed: 'rerun',
  killed: 'rerun',
  cancelled: 'rerun',
  unfinished: 'resume',
  rejects: 'replay',
  unverified: 'verify',
};

/** What is unusual for a job shows best in its history. */
const addressFor = ({ kind, jobName }: Attention): string | undefined =>
  jobName && ['absent', 'thin', 'slow'].includes(kind) ? jobAddress(jobName) : undefined;

function AttentionCard({ summary: { attention, runs } }: Pick<Output<'overview'>, 'summary'>): ReactNode {
  const words = useWords();
  const { readOnly } = useSession();
  const [wanted, setWanted] = useParameter('kind');
  const [asked, setAsked] = useState<Asked>();
  const [task, setTask] = useState<Task>();
  const kinds = [...new Set(attention.map(({ kind }) => kind))];
  const chosen = kinds.find((kind) => kind === wanted);
  const ofKind = (kind?: string): Attention[] => attention.filter((item) => !kind || item.kind === kind);

  const chips = [undefined, ...kinds].map((kind) => (
    <button
      key={kind ?? ''}
      type="button"
      className="chip"
      aria-pressed={kind === chosen}
      onClick={() => setWanted(kind ?? '')}
    >
      {kind ? words.kinds[kind] : words.overview.all} <b>{grouped(ofKind(kind).length)}</b>
    </button>
  ));
  function remedy({ kind, runId }: Attention): ReactNode {
    const action = readOnly ? undefined : REMEDIES[kind];
    return (
      action && (
        <button type="button" className="small" onClick={() => setAsked({ action, runId })}>
          {words.actions.names[action]}
        </button>
      )
    );
  }

  return (
    <Card title={words.overview.attention} tools={kinds.length > 1 && chips}>
      {task && <FollowedTask key={task.id} task={task} />}
      {attention.length === 0 ? (
        <Empty icon={runs > 0 ? 'good' : 'runs'} title={runs > 0 ? words.overview.allWell : words.overview.quiet} />
      ) : (
        <Table
          kind="cards headless"
          rows={ofKind(chosen)}
          first={12}
          columns={[
            { head: words.status, kind: 'tight', cell: ({ kind }) => <Badge kind={kind} /> },
            { head: words.job, kind: 'third', cell: (item) => <RunName run={item} address={addressFor(item)} /> },
            { head: words.details.why, kind: 'whole', cell: words.overview.detail },
            {
              head: words.started,
              kind: 'tight faint minor',
              cell: ({ kind, startedAt }) => kind !== 'absent' && startedAt && shortTime(startedAt),
            },
            { head: words.actions.action, kind: 'number', cell: remedy },
          ]}
        />
      )}
      {asked && (
        <ActionDialog
          {...asked}
          onClose={() => setAsked(undefined)}
          onStart={(started) => {
            setAsked(undefined);
            setTask(started);
          }}
        />
      )}
    </Card>
  );
}

function SyncsCard({ syncs }: Pick<Output<'overview'>, 'syncs'>): ReactNode {
  const words = useWords();
  return (
    <Card title={words.overview.syncs}>
      <Table
        kind="cards headless"
        rows={syncs}
        columns={[
          {
            head: words.status,
            kind: 'tight',
            cell: ({ state }) => <span className="badge bad">{words.syncs.states[state]}</span>,
          },
          {
            head: words.nav.syncs,
            kind: 'third',
            cell: ({ source, target }) => (
              <Link href="/syncs">
                {source} → {target}
              </Link>
            ),
          },
          { head: words.details.why, kind: 'whole', cell: ({ error }) => error },
          { head: words.syncs.updated, kind: 'tight faint minor', cell: ({ updatedAt }) => shortTime(updatedAt) },
        ]}
      />
    </Card>
  );
}

function ActivityCard({ activity }: Pick<Output<'overview'>, 'activity'>): ReactNode {
  const words = useWords();
  const series = [
    ['good', words.kinds.succeeded, 'succeeded'],
    ['bad', words.overview.others, 'other'],
    ['main', words.kinds.running, 'running'],
  ] as const;
  return (
    <Card title={words.overview.activity}>
      <Chart
        label={words.overview.activity}
        height={150}
        legend={series.map(([tone, label]) => [tone, label])}
        config={() => ({
          type: 'bar',
          data: {
            labels: activity.map(({ start }) => shortTime(start)),
            datasets: series.map(([tone, label, count]) => ({
              label,
              data: activity.map((period) => period[count]),
              backgroundColor: colour(tone),
              borderRadius: 2,
            })),
          },
          options: {
            interaction: { mode: 'index', intersect: false },
            scales: { x: { ...FEW_LABELS, stacked: true }, y: { ...COUNTS, stacked: true } },
          },
        })}
      />
    </Card>
  );
}

function Night({
  hours,
  summary,
  running,
  latest,
  syncs,
  activity,
}: Output<'overview'> & { hours: number }): ReactNode {
  const words = useWords();
  if (summary.runs + latest.length + syncs.length === 0) return <NoRuns />;
  const troubles = summary.attention.length + syncs.length;
  const runsAt = (status?: string): { address: string } => ({ address: addressOf('/runs', { hours, status }) });
  return (
    <>
      <Figures
        figures={[
          [words.overview.attention, grouped(troubles), { tone: troubles > 0 ? 'bad' : 'good' }],
          [words.nav.runs, grouped(summary.runs), runsAt()],
          [words.kinds.succeeded, grouped(summary.succeeded), runsAt('succeeded')],
          [words.kinds.running, grouped(summary.running), runsAt('running')],
          [words.overview.rowsWritten, grouped(summary.written)],
        ]}
      />
      {syncs.length > 0 && <SyncsCard syncs={syncs} />}
      {(summary.attention.length > 0 || syncs.length === 0) && <AttentionCard summary={summary} />}
      {running.length > 0 && (
        <Card title={words.overview.runningNow}>
          <RunsTable runs={running} first={10} />
        </Card>
      )}
      {summary.runs > 0 && <ActivityCard activity={activity} />}
      {latest.length > 0 && (
        <Card title={words.overview.latest} tools={<Link href="/runs">{words.overview.allRuns}</Link>}>
          <RunsTable runs={latest} />
        </Card>
      )}
    </>
  );
}

export function OverviewScreen(): ReactNode {
  const words = useWords();
  const [given, setHours] = useParameter('hours');
  const hours = Number(given || 24);
  const query = useQuery('overview', { hours }, 10_000);
  const periods = PERIODS.map((period) => (
    <button key={period} type="button" aria-pressed={period === hours} onClick={() => setHours(`${period}`)}>
      {words.lastHours(period)}
    </button>
  ));
  return (
    <Screen
      title={words.nav.overview}
      subtitle={query.data && words.overview.since(timeText(query.data.summary.since).slice(0, 16))}
      tools={
        <fieldset className="segments" aria-label={words.period}>
          {periods}
        </fieldset>
      }
    >
      <Loaded query={query}>{(night) => <Night {...night} hours={hours} />}</Loaded>
    </Screen>
  );
}
