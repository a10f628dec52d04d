<!-- The teacher's key to a worksheet, as the model's runs give it. -->
<script lang="ts">
  import { FOR_PROSE, pictureOf } from '../../../export/image/picture.ts';
  import Standalone from '../../../export/image/Standalone.svelte';
  import { lookOf } from '../../../lesson/setup.ts';
  import { titleOf } from '../../../lesson/text.ts';
  import type { Messages } from '../../../locale/compiled/paper.js';
  import { join, plain } from '../../../locale/sentence.ts';
  import type { Content } from '../../../player/content.ts';
  import Text from '../../../player/parts/Text.svelte';
  import BeliefGrid from './BeliefGrid.svelte';
  import Numbered from './Numbered.svelte';
  import { isQuestion, type Worksheet } from './worksheet.ts';

  interface Props {
    worksheet: Worksheet;
    content: Content;
    words: Messages['worksheet'];
  }

  const { worksheet, content, words }: Props = $props();
  const { parts, exercise } = $derived(worksheet);
  const { run, at, grids } = $derived(exercise);
  const format = $derived({ ...FOR_PROSE, isBare: true, isToScale: lookOf(run).modelTime });
</script>

<h2>{words.key.title({ title: titleOf(content) })}</h2>
<p class="asked intro">{words.key.intro}</p>

{#each parts as { title, items }, part (part)}
  {#if title}<h3>{title}</h3>{/if}
  {#each items.filter(isQuestion) as question (question.number)}
    <Numbered number={question.number}>
      <!-- A question's earlier lines only set the scene. -->
      <p class="asked">{plain(question.text).split('\n').at(-1)}</p>
      {#if question.kind === 'prediction'}
        <p>
          <b class="answer"><Text of={question.answer} /></b>
          <Text of={join(question.reasons, content.phrases.between.sentences)} />
        </p>
      {:else}
        {#each question.options as option, way (way)}
          <p><b class="way"><Text of={option} /> →</b> <Text of={question.outcomes[way]!} /></p>
        {/each}
      {/if}
    </Numbered>
  {/each}
{/each}

<Numbered number={exercise.number}>
  <p class="asked">{words.key.after({ number: exercise.number - 1 })}</p>
  {#each grids as beliefs (beliefs)}
    <BeliefGrid {beliefs} words={words.grid} isFilled />
  {:else}
    <div class="picture"><Standalone picture={pictureOf({ run, cursor: at, content }, format)} /></div>
  {/each}
</Numbered>

<style>
  .intro {
    margin-top: 0.5em;
  }

  .asked {
    color: var(--muted);
  }

  .answer {
    margin-inline-end: 0.3em;
    padding-inline: 0.35em;
    border: 1px solid;
    border-radius: 0.3em;
    box-decoration-break: clone;
  }

  .picture > :global(svg) {
    display: block;
    width: 100%;
    height: auto;
  }

  @media print {
    .picture > :global(svg) {
      max-height: 60mm;
    }
  }
</style>
