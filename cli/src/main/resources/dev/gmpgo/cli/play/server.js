// Asks the playground's server.

/**
 * An entry of the menu. Only the user's own file has a path.
 * @typedef {{name: string, group: string, title: string, source: string, path?: string, procs?: number, question?: string}} Program
 */

/**
 * @typedef {object} Reply
 * @property {string} [message]
 * @property {string} [output]
 * @property {string} [data] a run, as it follows the viewer in a page
 * @property {{line: number, text: string}[]} [errors]
 * @property {{line: number, text: string, token: string}[]} [findings]
 * @property {Program[]} [programs]
 * @property {boolean} [saved]
 * @property {string} [text] of a draft, as are the next two
 * @property {string} [base]
 * @property {string} [version]
 */

/** With fields, it is a POST. @param {string} path @param {Record<string, string>} [fields] @returns {Promise<Reply>} */
export async function ask(path, fields) {
  try {
    const response = await fetch(path, fields && {method: 'POST', body: new URLSearchParams(fields)});
    return await response.json();
  } catch {
    return {message: 'gmpgo play does not answer at this address. If it has ended, copy what you have typed since.'};
  }
}
