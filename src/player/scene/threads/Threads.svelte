<!-- Lies over the scene, and joins its things: a letter's way, what was looked at, two values that differ. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { shortfallOf } from '../../../run/shortfall.ts';
  import { useSession } from '../../context.ts';
  import TappedTitle from '../../parts/TappedTitle.svelte';
  import { useScene } from '../scene.svelte.ts';
  import Flights from './Flights.svelte';
  import { threadsOf, type Thread } from './plan.ts';
  import {
    bridge,
    cornerOf,
    cornersOf,
    lob,
    pathOf,
    pointOn,
    siteOf,
    span,
    tether,
    type Curve,
    type Point,
  } from './routes.ts';

  /** Cards glide for about this many milliseconds after a move, and the threads follow them. */
  const SETTLING = 800;

  const { root }: { root: HTMLElement } = $props();
  const session = useSession();
  const scene = useScene();
  onMount(() => void (scene.diagnose = shortfallOf));
  let size: DOMRectReadOnly | undefined = $state();
  let drawn: (Thread & { curve: Curve; middle: Point })[] = $state.raw([]);
  const threads = $derived(threadsOf(session, scene));

  const isMail = ({ kind }: Thread) => kind === 'letter' || kind === 'ghost';
  const isTether = ({ kind }: Pick<Thread, 'kind'>) => kind === 'hold' || kind === 'wait';
  const isBehind = (thread: Thread) => isMail(thread) || isTether(thread) || thread.kind === 'clash';

  function route(thread: Thread): (typeof drawn)[number] | [] {
    const [from, to] = [siteOf(root, thread.from), siteOf(root, thread.to)];
    if (!from || !to) return [];
    if (thread.kind === 'pin') return { ...thread, ...bridge(from, to), middle: cornerOf(to) };
    if (thread.kind === 'look') return { ...thread, ...bridge(from, { ...to, spot: to.card }) };
    if (thread.kind === 'clash') return { ...thread, ...span(from, to) };
    if (!isBehind(thread)) return { ...thread, ...bridge(from, to) };
    const curve = isTether(thread)
      ? tether(from, to, scene.em * (scene.narrow ? 0.7 : 1))
      : lob(from, to, scene.em * (scene.narrow ? 1.5 : 1.2));
    return { ...thread, curve, middle: pointOn(curve, 0.5) };
  }

  $effect(() => {
    if (threads.length === 0 || !size) return void (drawn = []);
    let request = 0;
    function settle(): void {
      const until = performance.now() + SETTLING;
      cancelAnimationFrame(request);
      request = requestAnimationFrame(function follow(now) {
        drawn = threads.flatMap(route);
        if (now < until) request = requestAnimationFrame(follow);
      });
    }
    settle();
    // A card whose code loads on demand can come at any time.
    const observer = new MutationObserver(settle);
    observer.observe(root, { childList: true, subtree: true });
    return () => {
      observer.disconnect();
      cancelAnimationFrame(request);
    };
  });

  /** The direction in which a curve ends, in degrees. */
  const headingOf = ([, , [x0, y0], [x1, y1]]: Curve) => (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
</script>

{#snippet lines(some: typeof drawn)}
  <svg>
    {#each some as { kind, from, to, member, curve }, index (`${kind} ${from} ${to} ${index}`)}
      <g class={kind} style:color={member && session.identity(member).colour}>
        <path d={isTether({ kind }) ? cornersOf(curve) : pathOf(curve)} />
        {#if kind !== 'clash'}
          <path
            class="tip"
            d="M1 0l-9 4.5v-9z"
            transform="translate({curve[3].join()}) rotate({headingOf(curve)}) scale({scene.em / 14})"
          />
        {/if}
      </g>
    {/each}
  </svg>
{/snippet}

<div class="threads behind" aria-hidden="true">{@render lines(drawn.filter(isBehind))}</div>
<div class="threads" aria-hidden="true" bind:contentRect={size}>
  {@render lines(drawn.filter((thread) => !isBehind(thread) && thread.kind !== 'pin'))}
  {#each drawn.filter(({ kind }) => kind === 'clash') as { middle }, index (index)}
    <svg>
      <g class="clash" transform="translate({middle.join()}) scale({scene.em / (scene.narrow ? 19 : 16)})">
        <circle r="13" /><path class="sign" d="M-6-3h12M-6 3h12M3-7-3 7" />
      </g>
    </svg>
  {/each}
  {#each drawn.filter(({ kind }) => kind === 'look') as { curve: [, , , [x, y]], member = '' }, index (index)}
    <b class="small" style:left="{x}px" style:top="{y}px" style:color={session.identity(member).colour}>
      {session.ui.scene.readThis}
    </b>
  {/each}
  {#each drawn.filter(({ kind }) => kind === 'pin') as { middle: [x, y], numbers = [] }, index (index)}
    <b class="small pin" style:left="{x}px" style:top="{y}px">{numbers.join(' · ')}</b>
  {/each}
  <Flights {root} />
  <TappedTitle {root} />
</div>

<style>
  .threads,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .behind {
    z-index: -1;
  }

  svg > g {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.17em;
    stroke-dasharray: 0 0.5em;
    stroke-linecap: round;
    stroke-linejoin: round;
    animation: appear 0.4s;
  }

  .ghost {
    color: var(--bad);
    stroke-width: 0.11em;
    stroke-dasharray: 0.3em 0.4em;
  }

  .hold {
    stroke-dasharray: none;
  }

  .wait {
    stroke-dasharray: 0.3em 0.45em;
  }

  .trail {
    stroke-width: 0.13em;
    stroke-dasharray: 0 0.4em;
    opacity: 0.4;
  }

  .hop {
    stroke-width: 0.13em;
    stroke-dasharray: none;
  }

  .clash {
    color: var(--bad);
    stroke-dasharray: none;
    animation: appear 0.4s var(--flight) backwards;
  }

  .tip,
  circle {
    fill: currentColor;
    stroke: none;
  }

  .sign {
    stroke: var(--card);
    stroke-width: 2.2;
  }

  b {
    position: absolute;
    line-height: 1.2;
    white-space: nowrap;
    translate: calc(-100% - 0.5em) -115%;
  }

  .pin {
    min-width: 1.6em;
    background: var(--ink);
    box-shadow: 0 0 0 1.5px var(--card);
    color: var(--card);
    line-height: 1.6;
    text-align: center;
    translate: calc(0.6em - 100%) -50%;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
