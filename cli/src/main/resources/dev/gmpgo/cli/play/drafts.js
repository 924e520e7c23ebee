// Has the server keep what is typed into each program, until it is saved or reverted.

import {ask} from './server.js';

/** @typedef {import('./server.js').Program} Program */

/** @param {Program} program */
export const keyOf = program => program.path ?? program.name;

export class Draft {
  isSending = false;

  /** @param {Program} program @param {(message: string) => void} warn */
  static async of(program, warn) {
    const {text = program.source, base = program.source, version = '', message} = await ask('draft', {key: keyOf(program)});
    if (message) warn(message);
    return new Draft(program, {text, base, version}, warn);
  }

  /**
   * @param {Program} program
   * @param {{text: string, base: string, version: string}} kept what the server has
   * @param {(message: string) => void} warn
   */
  constructor(program, kept, warn) {
    this.program = program;
    this.kept = kept;
    this.warn = warn;
    this.text = kept.text;
    /** The program's text when the edits began, by which a save knows that it loses nothing. */
    this.base = kept.base;
  }

  get isEdited() {
    return this.text !== this.base;
  }

  get isKept() {
    return this.text === this.kept.text && this.base === this.kept.base;
  }

  /** One request at a time, so that the last text is the one that stays. */
  async keep() {
    if (this.isSending) return;
    this.isSending = true;
    while (!this.isKept) {
      const {text, base} = this;
      const {version, message} = await ask('keep', {key: keyOf(this.program), text, base, version: this.kept.version});
      if (message) this.warn(message);
      if (version === undefined) break;
      this.kept = {text, base, version};
    }
    this.isSending = false;
  }
}
