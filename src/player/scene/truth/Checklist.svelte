<!-- Rules that must always hold, each ticked or crossed. It needs no scene, so a tool can show it too. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import Icon from '../../parts/Icon.svelte';
  import Text from '../../parts/Text.svelte';
  import { abridge } from '../abridge.ts';
  import AskWhy from '../AskWhy.svelte';

  interface Props {
    rules: readonly string[];
    broken: readonly string[];
    /** How much of a title is shown, in em. */
    room?: number;
  }

  const { rules, broken, room = Infinity }: Props = $props();
  const session = useSession();
  const words = $derived(session.ui.scene.rules);
</script>

<ul aria-label={words.name}>
  {#each rules as rule (rule)}
    {const isBroken = $derived(broken.includes(rule))}
    <li
      class={{ broken: isBroken, pointed: session.pointed.includes(`rule:${rule}`) }}
      data-thing="rule:{rule}"
    >
      <Icon name={isBroken ? 'cross' : 'check'} />
      <span>
        <span class="unseen">{isBroken ? words.broken : words.holds}</span>
        <Text of={abridge(session.labels.ruleTitle(rule), room)} />
      </span>
      {#if isBroken}<AskWhy
          subject={{ kind: 'rule', name: rule }}
          name={session.labels.ruleTitle(rule)}
        />{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    justify-items: start;
    gap: 0.1em;
  }

  li {
    position: relative;
    display: flex;
    gap: 0.4em;
    padding: 0.1em 0.45em 0.1em 0.3em;
    border-radius: 0.45em;
    color: var(--good);
    font-weight: 500;
    line-height: 1.2;
    transition: background-color 0.3s var(--flight);
  }

  .broken {
    background: var(--bad-well);
    box-shadow: inset 0 0 0 1.5px var(--bad);
    color: var(--bad);
    font-weight: 700;
  }

  .pointed {
    outline: 0.14em solid var(--ink);
  }
</style>
