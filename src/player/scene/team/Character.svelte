<!-- An agent is a robot and a person is a person. Each seat has a build of its own, so that colour is not all. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import type { Mood } from './mood.ts';

  /** It is worn by an agent that hands out work, with one of these steps. */
  const FLAG = 'M32 14V2l12 4-12 4';
  const LEADING = ['create', 'spawn', 'release'];
  const AERIALS = [
    'M32 14V9l-4-3.5L32 2l4 3.5L32 9',
    'M22 14V7m0 0a2 2 0 1 1 .1 0M42 14V7m0 0a2 2 0 1 1 .1 0',
    'M32 14V9m0 0a3 3 0 1 1 .1 0',
    'M23 14a9 7 0 0 1 18 0z',
    'M32 14L24 4m8 10l8-10',
  ];
  const CORNERS = [20, 7, 14, 11];
  const OPEN = 'M24 29.5v3M40 29.5v3';
  /** The eyes and the mouth. */
  const FACES: Record<Mood, [string, string]> = {
    idle: ['M20.5 31q3.5 3.5 7 0M36.5 31q3.5 3.5 7 0', 'M30 38.5q2 1.2 4 0'],
    alert: [OPEN, 'M28.5 37.5q3.5 3 7 0'],
    working: ['M24 32.5v2M40 32.5v2', 'M30 39.5h4'],
    waiting: ['M27 27.5v1.5M43 27.5v1.5', 'M28 38h.1m4 0h.1m4 0h.1'],
    stopped: ['M21 28l6 6m0-6l-6 6M37 28l6 6m0-6l-6 6', 'M29 39h6'],
    absent: ['', ''],
    exited: ['', ''],
    dismayed: [OPEN, 'M28.5 39.5q3.5-3 7 0'],
  };

  const { member, mood }: { member: string; mood: Mood } = $props();
  const session = useSession();
  const { seat, colour } = $derived(session.identity(member));
  const { person, turns } = $derived(session.run.model.members[member]!);
  const leads = $derived(turns.some((turn) => turn.do.some(({ kind }) => LEADING.includes(kind))));
  const corner = $derived(CORNERS[seat % CORNERS.length]!);
  const [eyes, mouth] = $derived(FACES[mood]);
</script>

<svg class={mood} viewBox="0 0 64 80" style:color={colour} aria-hidden="true">
  <ellipse class="shadow" cx="32" cy="77.5" rx="23" ry="2.5" />
  <path d="M13 77V68q0-13 13-13h12q13 0 13 13v9z" />
  {#if person}
    <path class="skin" d="M27 48h10v8q-5 6-10 0z" />
    <g class="head">
      <circle class="skin" cx="32" cy="31" r="20" />
      <path class="hair" d="M11.5 33C7 5 57 3 52.5 33q-2-9-7-13-14 6-28 3-4 4-6 10z" />
      <path class="eyes" d={eyes} /><path class="mouth" d={mouth} />
    </g>
  {:else}
    <rect class="lamp" x="25" y="63" width="14" height="5" rx="2.5" />
    <g class="head">
      <path class="aerial" d={leads ? FLAG : AERIALS[seat % AERIALS.length]} />
      <rect x="1" y="26" width="62" height="13" rx="4" opacity="0.5" />
      <rect x="5" y="13" width="54" height="39" rx={corner} />
      <rect class="screen" x="12" y="20.5" width="40" height="24" rx={Math.min(corner - 2, 12)} />
      <path class="eyes" d={eyes} /><path class="mouth" d={mouth} />
    </g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    height: var(--stature);
    aspect-ratio: 4 / 5;
    overflow: visible;
    fill: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .head {
    transform-origin: 32px 52px;
    transition:
      rotate var(--glide),
      translate var(--glide);
  }

  .aerial {
    stroke: currentColor;
    stroke-width: 3;
  }

  .screen,
  .lamp {
    fill: #fff;
  }

  .lamp {
    opacity: 0.35;
  }

  .shadow {
    fill: #0002;
  }

  .skin {
    fill: #eec39f;
  }

  .hair {
    fill: light-dark(#3d302b, #7a6256);
  }

  .eyes,
  .mouth {
    fill: none;
    stroke: #1c2230;
    stroke-width: 1.8;
  }

  .eyes {
    stroke-width: 5.5;
  }

  :is(.idle, .stopped) .eyes {
    stroke-width: 2.3;
  }

  .working .head {
    translate: 0 2px;
  }

  .working .lamp {
    opacity: 1;
  }

  .waiting .head {
    rotate: -6deg;
  }

  /* A seat that is kept for somebody, and the shadow of somebody who has left. */
  .absent :is(path, rect, circle) {
    fill: var(--page);
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-dasharray: 3 4;
  }

  .exited {
    opacity: 0.3;
  }

  :is(.absent, .exited) :is(.screen, .lamp, .shadow) {
    display: none;
  }

  .stopped {
    filter: grayscale(1);
  }

  .stopped .head {
    rotate: 14deg;
    translate: 0 2px;
  }
</style>
