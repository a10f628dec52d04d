<!-- What can go wrong with a member or with its newest letter, and what else the member can be made to do. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import Icon from '../../parts/Icon.svelte';
  import { useBench } from '../use-bench.ts';
  import Menu from './Menu.svelte';
  import { actionsFor, faultsOn } from './offers.ts';

  const { member, on }: { member: string; on: 'mail' | 'member' } = $props();
  const session = useSession();
  const bench = useBench();
  const words = $derived(bench.words.control);
  const label = $derived(words.menus[on]({ member: session.labels.member(member) }));
  const groups = $derived(
    [
      { offers: faultsOn(on, session, member, words) },
      ...(on === 'member' ? actionsFor(session, member, words) : []),
    ].map((group) => ({ ...group, offers: group.offers.filter(({ entry }) => bench.control.allows(entry)) })),
  );
</script>

<Menu {label} {groups}>
  {#snippet opener(id)}
    <button
      class={['mishaps', on]}
      title={label}
      popovertarget={id}
      aria-label={label}
      aria-haspopup="dialog"
    >
      <Icon name={on === 'mail' ? 'bolt' : 'more'} />
    </button>
  {/snippet}
</Menu>

<style>
  button {
    z-index: 1;
    display: grid;
    flex: none;
    place-items: center;
    width: max(24px, 1.8em);
    height: max(24px, 1.8em);
    border: 1px solid var(--rule);
    border-radius: 50%;
    background: var(--card);
    color: var(--ink);
  }

  button:hover {
    background: var(--well);
  }

  .mail {
    color: var(--bad);
  }
</style>
