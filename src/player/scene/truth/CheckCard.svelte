<script lang="ts">
  import { own } from '../../../model/json.ts';
  import { useSession } from '../../context.ts';
  import Badge from '../../parts/Badge.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Text from '../../parts/Text.svelte';
  import { abridge } from '../abridge.ts';
  import AskWhy from '../AskWhy.svelte';
  import { useScene } from '../scene.svelte.ts';
  import { expectedBy } from './goal.ts';

  const { name, whole }: { name: string; whole: boolean } = $props();
  const session = useSession();
  const scene = useScene();
  const { labels } = $derived(session);
  const words = $derived(session.ui.scene);
  const thing = $derived(`check:${name}` as const);
  const check = $derived(own(session.state.checks, name));
  const room = $derived(whole ? Infinity : 14);
</script>

<div
  class={['paper', { vacant: !check, failing: check?.passed === false, lit: scene.isLit(thing) }]}
  data-thing={thing}
>
  <p class="strip">
    {labels.check(name)}
    {#if check}<Badge member={check.by} />{/if}
  </p>
  {#if check}
    {const found = $derived(abridge(labels.value(check.value), room))}
    {const wanted = $derived(abridge(labels.value(expectedBy(session.run, check)), room))}
    <p class={['small result', check.passed ? 'passed' : 'failed']}>
      <Icon name={check.passed ? 'check' : 'cross'} />
      <Text
        of={check.passed ? words.passedWith.parts({ found }) : words.failedWith.parts({ found, wanted })}
      />
    </p>
    <AskWhy subject={{ kind: 'check', name }} name={labels.check(name)} />
  {:else}
    <p class="small result">{words.notChecked}</p>
  {/if}
</div>

<style>
  .result {
    padding: 0.35em 0.75em 0.5em;
  }

  :global(.narrow) .result {
    padding: 0.1em 0.5em 0.2em;
  }

  .passed {
    color: var(--good);
    font-weight: 600;
  }

  .failed {
    color: var(--bad);
    font-weight: 600;
  }
</style>
