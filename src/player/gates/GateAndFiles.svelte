<!-- A gated task's record beside the real files, with what its verifier read marked on either side. -->
<script lang="ts">
  import { own } from '../../model/json.ts';
  import { describeEvent, describeEvidence } from '../../narrate/events.ts';
  import { pastOf } from '../../run/run.ts';
  import { useSession } from '../context.ts';
  import Badge from '../parts/Badge.svelte';
  import Icon from '../parts/Icon.svelte';
  import { scrollable } from '../parts/scrollable.ts';
  import Text from '../parts/Text.svelte';
  import Files from '../stage/Files.svelte';
  import LookedAt from './LookedAt.svelte';
  import Panel from '../stage/Panel.svelte';
  import Row from '../stage/Row.svelte';
  import { inspectionOf } from './inspection.ts';
  import Lifecycle from './Lifecycle.svelte';

  const { files }: { files: string[] } = $props();
  const session = useSession();
  const words = $derived(session.ui.gates);
  const { ui, labels, run, state } = $derived(session);
  const { task, verdict, ruling, receiptReader, fileReaders } = $derived(
    inspectionOf(pastOf(run, session.cursor)),
  );
  const receipt = $derived(own(state.board.tasks, task)?.receipt);
</script>

<Panel title={words.gate({ task: labels.taskTitle(task) })} span={1.25}>
  <div class="gate" data-anchor="task:{task}">
    <Lifecycle {task} />
    <div class="record" {@attach scrollable}>
      <ul>
        {#each Object.entries(receipt?.facts ?? {}) as [fact, value] (fact)}
          <Row name="{words.receipt} · {labels.fact(fact)}" {value} at={receipt?.at}>
            {#if receiptReader}<LookedAt by={receiptReader} />{:else}{labels.member(receipt?.from ?? '')}{/if}
          </Row>
        {:else}
          {#if !ruling}<li class="note">{receipt ? words.handedIn : words.noReceipt}</li>{/if}
        {/each}
        <li class="note">
          {#if verdict}
            <b class={{ passed: verdict.passed, overruled: ruling?.ruling === 'accept' }}>
              <Icon name={verdict.passed ? 'check' : 'cross'} />
              {verdict.passed ? ui.passed : ui.failed}
            </b>
            · {words.verdictBy({ member: labels.member(verdict.member) })}
            <Text of={describeEvidence(verdict.evidence, labels)} />
          {:else}{words.noVerdict}{/if}
        </li>
        {#if ruling}
          <li class="note ruling">
            <Badge member={ruling.member} />
            <Text of={describeEvent(ruling, { labels, model: run.model, state }).flat()} />
          </li>
        {/if}
      </ul>
    </div>
  </div>
</Panel>
{#if files.length > 0}
  <Files names={files} noted={Object.keys(fileReaders)}>
    {#snippet note(file: string)}<LookedAt by={fileReaders[file]!} />{/snippet}
  </Files>
{/if}

<style>
  .gate {
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 0.35em;
  }

  /* It takes the room that there is and asks for no more, so that a verdict moves nothing below it. */
  .record {
    position: relative;
    min-height: 4.5em;
    overflow: auto;
    contain: size;
    scrollbar-width: thin;
  }

  ul {
    display: grid;
    gap: 0.2em;
    color: var(--accent);
  }

  .note {
    padding-left: 0.6em;
    color: var(--muted);
    font-size: 0.9em;
  }

  b {
    color: var(--bad);
  }

  .passed {
    color: var(--good);
  }

  .overruled {
    text-decoration: line-through;
  }

  .ruling {
    color: var(--ink);
    font-weight: 600;
  }

  @container (width < 44em) {
    .record {
      contain: none;
    }
  }
</style>
