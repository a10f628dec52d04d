<!-- Who believes what about one fact, and what is true: empty for a learner, and filled in for the key. -->
<script lang="ts">
  import type { Messages } from '../../../locale/compiled/paper.js';
  import Text from '../../../player/parts/Text.svelte';
  import type { Beliefs } from './moment.ts';

  interface Props {
    beliefs: Beliefs;
    words: Messages['worksheet']['grid'];
    isFilled?: boolean;
  }

  const { beliefs, words, isFilled = false }: Props = $props();
</script>

<table class={{ isFilled }}>
  <thead>
    <tr>
      <th scope="col">{words.who}</th>
      <th scope="col">{words.believes({ fact: beliefs.fact })}</th>
      <th scope="col">{words.source}</th>
    </tr>
  </thead>
  <tbody>
    {#each beliefs.rows as { member, value = '–', source = '–' }, index (index)}
      <tr>
        <th scope="row">{member}</th>
        <td>
          {#if isFilled}<Text of={value} />{/if}
        </td>
        <td>
          {#if isFilled}{source}{/if}
        </td>
      </tr>
    {/each}
    <tr class="truth">
      <th scope="row">{words.truth}</th>
      <td colspan="2">
        {#if isFilled}<Text of={beliefs.truth} />{/if}
      </td>
    </tr>
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.2em 0.4em;
    border: 1px solid var(--rule);
  }

  thead {
    font-size: var(--small);
  }

  table:not(.isFilled) td {
    height: 2.3em;
  }

  .truth {
    border-top: 0.15em solid var(--ink);
  }
</style>
