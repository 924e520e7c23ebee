// The viewer, in a frame that is loaded once and then given each run.

/**
 * @typedef {object} Listener
 * @property {(shown: Shown) => void} stepped
 * @property {(event: KeyboardEvent) => void} pressed
 * @property {() => void} left
 */

/** @param {string[]} parts */
const addressOf = (...parts) => URL.createObjectURL(new Blob(parts, {type: 'text/html'}));

export class Viewer {
  /** @param {HTMLIFrameElement} frame @param {Listener} listener */
  static async load(frame, listener) {
    const markup = await (await fetch('viewer')).text();
    await new Promise(onload => Object.assign(frame, {onload, src: `${addressOf(markup)}#embedded`}));
    return new Viewer(frame, markup, listener);
  }

  /** @param {HTMLIFrameElement} frame @param {string} markup @param {Listener} listener */
  constructor(frame, markup, listener) {
    this.frame = frame;
    this.markup = markup;
    this.inside = /** @type {Window} */ (frame.contentWindow);
    this.inside.addEventListener('tracestep', event => listener.stepped(/** @type {CustomEvent} */ (event).detail));
    this.inside.addEventListener('traceleave', listener.left);
    this.inside.addEventListener('keydown', listener.pressed);
  }

  /** Resolves once the run is drawn. @param {string} data */
  show(data) {
    this.frame.hidden = false;
    const drawn = new Promise(resolve => this.inside.addEventListener('traceready', resolve, {once: true}));
    this.inside.dispatchEvent(new CustomEvent('tracedata', {detail: data}));
    return drawn;
  }

  /** The address of a page that has the viewer and a run. @param {string} data */
  pageOf(data) {
    return addressOf(this.markup, data);
  }

  /** Beside the editor it needs no source of its own. @param {boolean} isBeside */
  place(isBeside) {
    const {classList} = this.inside.document.body;
    if (classList.contains('beside-editor') === isBeside) return;
    classList.toggle('beside-editor');
    this.inside.dispatchEvent(new Event('resize'));
  }

  /** @param {number} line */
  goToLine(line) {
    this.inside.dispatchEvent(new CustomEvent('traceline', {detail: line}));
  }

  /** Lets it act on a key that was pressed outside it. @param {KeyboardEvent} event */
  press(event) {
    if (!this.inside.document.body.dispatchEvent(new KeyboardEvent('keydown', event))) event.preventDefault();
  }
}
