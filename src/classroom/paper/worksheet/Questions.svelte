<!-- The learner's sheet. No answer is put into it, not even hidden. -->
<script lang="ts">
  import { titleOf } from '../../../lesson/text.ts';
  import type { Messages } from '../../../locale/compiled/paper.js';
  import type { Content } from '../../../player/content.ts';
  import Text from '../../../player/parts/Text.svelte';
  import { castOf, laneNames } from '../../../player/timeline/layout/cast.ts';
  import BeliefGrid from './BeliefGrid.svelte';
  import Numbered from './Numbered.svelte';
  import type { Worksheet } from './worksheet.ts';

  interface Props {
    worksheet: Worksheet;
    content: Content;
    words: Messages['worksheet'];
  }

  const { worksheet, content, words }: Props = $props();
  const { parts, exercise } = $derived(worksheet);
</script>

<div class="head">
  <h2>{titleOf(content)}</h2>
  <p class="blank">{words.name}</p>
</div>
<p class="intro">{words.intro}</p>

{#each parts as { title, start, items }, part (part)}
  <section>
    {#if title}<h3>{title}</h3>{/if}
    {#if start.length > 0}
      <p class="start small">
        <i>{words.start}</i>
        {#each start as { name, holds }, index (index)}<span>
            <Text of={words.holding.parts({ name: { text: name, style: 'strong' }, holds })} />
          </span>{/each}
      </p>
    {/if}
    {#each items as item, index (index)}
      {#if item.kind === 'told'}
        <p class="told"><Text of={item.text} /></p>
      {:else if item.kind === 'assumption'}
        <p class="told assumption">
          <Text of={words.assume.parts({ number: item.number, way: item.way })} />
        </p>
      {:else}
        <Numbered number={item.number}>
          <p class="question">
            {#if item.kind === 'prediction' && item.repeats}
              {words.again({ number: item.repeats })}
            {:else}
              <Text of={item.text} />
            {/if}
          </p>
          <ul>
            {#each item.options as option, position (position)}<li><Text of={option} /></li>{/each}
          </ul>
          <p class="blank small">{item.kind === 'choice' ? words.expect : words.why}</p>
          <div class="blank"></div>
        </Numbered>
      {/if}
    {/each}
  </section>
{/each}

<Numbered number={exercise.number}>
  {const after = $derived({ number: exercise.number - 1 })}
  {#if exercise.grids.length > 0}
    <p class="question">{words.grid.task(after)}</p>
    {#each exercise.grids as beliefs (beliefs)}<BeliefGrid {beliefs} words={words.grid} />{/each}
  {:else}
    {const cast = $derived(castOf(exercise.run, content))}
    <p class="question">{words.draw.task(after)} {cast.locks.length > 0 ? words.draw.locks : ''}</p>
    <div class="lanes">
      {#each laneNames(cast) as name, lane (lane)}<p>{name}</p>{/each}
      <p class="small time">{words.draw.time} →</p>
    </div>
  {/if}
</Numbered>

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: space-between;
    gap: 0.6em 1.5em;
  }

  .head .blank {
    flex: 0 1 16em;
  }

  .blank {
    padding-top: 0.6em;
    border-bottom: 1px solid var(--rule);
    color: var(--muted);
  }

  .blank:empty {
    padding-top: 1.7em;
  }

  .intro {
    margin-top: 0.5em;
    color: var(--muted);
  }

  .start {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.3em;
    margin-top: 0.4em;
  }

  .told {
    margin-top: 0.3em;
  }

  /* A question stays on the page with what leads up to it. */
  section + section {
    break-inside: avoid;
  }

  .assumption {
    margin-top: 0.6em;
    padding-inline-start: 0.5em;
    border-inline-start: 0.25em solid var(--rule);
  }

  .question {
    font-weight: 550;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 2em;
  }

  li::before {
    content: '';
    display: inline-block;
    width: 0.9em;
    height: 0.9em;
    margin-inline-end: 0.45em;
    border: 1px solid;
    vertical-align: -0.15em;
  }

  .lanes > p:not(.time) {
    display: grid;
    grid-template-columns: 7em 1fr;
    align-items: center;
    min-height: 2.7em;

    &::after {
      content: '';
      border-top: 1px dashed var(--rule);
    }
  }

  .time {
    color: var(--muted);
    text-align: end;
  }
</style>
