<!-- The same run against model time: who works when, and the chain that no team can beat. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { pastOf } from '../../run/run.ts';
  import { contextCarried, timingOf } from '../../run/timing.ts';
  import { useSession } from '../context.ts';
  import Badge from '../parts/Badge.svelte';
  import { blocksOf } from './blocks.ts';

  const session = useSession();
  const words = $derived(session.ui.measures);
  const { labels, run } = $derived(session);
  const past = $derived(pastOf(run, session.cursor));
  const timing = $derived(timingOf(run.model, past.frames));
  const blocks = $derived(blocksOf(past, timing));
  const whole = $derived(timingOf(run.model, run.frames).total);
  // The axis would give away how long the run takes, so a prediction sees it end at the present.
  const percent = $derived(
    scaleLinear([0, Math.max(1, session.predicting ? timing.total : whole)], [0, 100]).nice(),
  );
  const chain = $derived(timing.criticalPath);
</script>

<div class="card">
  <div class="title">
    <h2 class="label">{words.timeAxis}</h2>
    <dl>
      <div>
        <dt>{words.measures.time}</dt>
        <dd>{timing.total}</dd>
      </div>
      <div>
        <dt><span class="key critical"></span>{words.measures.criticalPath}</dt>
        <dd>{chain.length}</dd>
      </div>
      <div>
        <dt>{words.measures.context}</dt>
        <dd>{contextCarried(run.model, past.frames)}</dd>
      </div>
    </dl>
  </div>
  {#each Object.keys(run.model.members) as member (member)}
    <p class="who"><Badge {member} /><span>{labels.member(member)}</span></p>
    <ul style:--member={session.identity(member).colour} aria-label={labels.member(member)}>
      {#each blocks.filter((block) => block.member === member) as { task, start, end } (start)}
        {const title = $derived(task === undefined ? '' : labels.taskTitle(task))}
        <li
          class={{ critical: chain.tasks.includes(task ?? '') }}
          style:left="{percent(start)}%"
          style:width="{percent(end - start)}%"
          {title}
        >
          {title}<span class="unseen">{start}–{end}</span>
        </li>
      {/each}
    </ul>
  {/each}
  <div class="axis" aria-hidden="true">
    {#each percent.ticks(8).filter(Number.isInteger) as tick (tick)}<span style:left="{percent(tick)}%">
        {tick}
      </span>{/each}
  </div>
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.25em 1.2em;
    padding-right: 1.6em;
  }

  .title,
  dl,
  dl div,
  .who {
    display: flex;
    align-items: center;
    gap: 0 0.45em;
  }

  .title,
  dl {
    flex-wrap: wrap;
    grid-column: 1 / -1;
    justify-content: space-between;
    column-gap: 1.4em;
  }

  dt {
    color: var(--muted);
    font-size: 0.86em;
  }

  dd {
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }

  .who {
    max-width: 11em;
    line-height: 1.05;
  }

  ul,
  .axis {
    position: relative;
    grid-column: 2;
    min-height: 1.6em;
  }

  ul {
    border-radius: 0.3em;
    background: var(--well);
  }

  li {
    position: absolute;
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--member);
    border-radius: 0.3em;
    background: color-mix(in srgb, var(--member) 14%, var(--card));
    font-size: 0.82em;
    line-height: 1.8;
    text-indent: 0.4em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .critical {
    border-color: var(--card);
    background: var(--member, var(--ink));
    color: var(--card);
    font-weight: 700;
  }

  .key {
    display: inline-block;
    width: 1.2em;
    height: 0.75em;
    margin-right: 0.4em;
    border-radius: 0.2em;
  }

  .axis span {
    position: absolute;
    translate: -50%;
    color: var(--muted);
    font-size: 0.82em;
    white-space: nowrap;
  }

  @container (width < 44em) {
    .who span {
      display: none;
    }
  }
</style>
