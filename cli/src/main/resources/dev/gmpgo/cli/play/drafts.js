// Keeps what has been typed into each program, in the browser, until it is saved or reverted.

/**
 * An entry of the menu. Only the user's own file has a path.
 * @typedef {{name: string, title: string, source: string, path?: string, procs?: number, question?: string}} Program
 */

/**
 * `base` is the program's text when the edits began, by which a save knows that it loses nothing.
 * @typedef {{text: string, base: string}} Draft
 */

/** @param {Program} program */
export const keyOf = program => program.path ?? program.name;

/** @param {Program} program @returns {Draft} */
export function loadDraft(program) {
  const stored = localStorage.getItem(`draft ${keyOf(program)}`);
  return stored ? JSON.parse(stored) : {text: program.source, base: program.source};
}

/** @param {Program} program @param {Draft} draft */
export function storeDraft(program, draft) {
  if (draft.text === draft.base) localStorage.removeItem(`draft ${keyOf(program)}`);
  else localStorage.setItem(`draft ${keyOf(program)}`, JSON.stringify(draft));
}
