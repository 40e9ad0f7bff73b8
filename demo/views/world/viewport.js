// The window onto the world. Its canvas has a pixel for each cell and CSS scales the whole, so no seam can come from
// scaling chunks one by one.
import { h } from '../../ui/dom.js';

/** The canvas grows in steps, so that zooming seldom replaces it. */
const SIZE_STEP = 64;

export class Viewport {
  #canvas = h('canvas');
  #grid = h('div', { class: 'chunk-grid' });
  #image = new ImageData(1, 1);
  element = h(
    'div',
    {
      class: 'viewport',
      tabindex: 0,
      role: 'application',
      'aria-label': 'The terrain. Arrow keys move; plus and minus zoom.',
    },
    this.#canvas,
    this.#grid,
  );

  /** Moves to a camera, and gives the box of cells that the canvas now stands for. */
  aim({ x, y, zoom, chunk, outlines }) {
    const [height, width] = [this.element.clientHeight / zoom, this.element.clientWidth / zoom];
    const [north, west] = [y - height / 2, x - width / 2];
    const [top, left] = [Math.floor(north), Math.floor(west)];
    const [rows, columns] = [height, width].map((cells) => Math.ceil((cells + 1) / SIZE_STEP) * SIZE_STEP);
    if (rows !== this.#image.height || columns !== this.#image.width) {
      this.#image = new ImageData(columns, rows);
      Object.assign(this.#canvas, { width: columns, height: rows });
    }
    this.#canvas.style.transform = `scale(${zoom}) translate(${left - west}px, ${top - north}px)`;
    this.#grid.hidden = outlines === 'off';
    this.#grid.style.backgroundSize = `${chunk * zoom}px ${chunk * zoom}px`;
    this.#grid.style.backgroundPosition = `${-(west % chunk) * zoom}px ${-(north % chunk) * zoom}px`;
    return { top, left, rows, columns };
  }

  /** Draws the terrains, each over the one before. */
  draw(box, terrains) {
    const pixels = new Uint32Array(this.#image.data.buffer).fill(0);
    for (const terrain of terrains) terrain.paste('pixels', box, pixels);
    this.#canvas.getContext('2d').putImageData(this.#image, 0, 0);
  }
}
