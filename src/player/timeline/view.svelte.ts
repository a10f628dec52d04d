// Which part of a long run is in view. It follows a point of interest, until the learner pans or zooms.
import type { Zoom } from './drawing/sheet.ts';

interface Extent {
  /** The edges of the plot. */
  left: number;
  right: number;
  /** The length of the whole axis. */
  length: number;
  /** The point of the axis to keep in view, and how far from the edges, as a share of the plot. */
  focus: number;
  margin: number;
}

const SCALES = { least: 0.15, most: 3 };
const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

export class View {
  readonly #extent: () => Extent;
  #last: Zoom | undefined;

  readonly extent = $derived.by(() => this.#extent());
  readonly isLong = $derived(this.extent.length > this.extent.right - this.extent.left + 1);
  readonly scales = $derived.by((): [number, number] => {
    const { left, right, length } = this.extent;
    return this.isLong ? [Math.max(SCALES.least, (right - left) / length), SCALES.most] : [1, 1];
  });

  #zoom = $derived.by(() => {
    const { left, right, focus, margin } = this.extent;
    const { k, x } = this.#limit(this.#last ?? { k: 1, x: left });
    const keep = margin * (right - left);
    return this.#limit({ k, x: clamp(k * focus + x, left + keep, right - keep) - k * focus });
  });

  constructor(extent: () => Extent) {
    this.#extent = extent;
  }

  get zoom(): Zoom {
    return this.#zoom;
  }

  move(zoom: Zoom): void {
    this.#zoom = this.#limit(zoom);
  }

  /** Zooms about the point of interest, or the edge nearest to it. */
  scaleBy(factor: number): void {
    const { left, right, focus } = this.extent;
    const { k, x } = this.#zoom;
    const pivot = clamp(k * focus + x, left, right);
    const scale = clamp(k * factor, ...this.scales);
    this.move({ k: scale, x: pivot - ((pivot - x) * scale) / k });
  }

  #limit(zoom: Zoom): Zoom {
    const { left, right, length } = this.extent;
    const k = clamp(zoom.k, ...this.scales);
    return (this.#last = { k, x: Math.min(left, Math.max(zoom.x, right - k * length)) });
  }
}
