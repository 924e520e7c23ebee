/** The REPL's outside: reading entries from a terminal or a pipe, and its colon commands. */
@NullMarked
package dev.gmpgo.cli.repl;

import org.jspecify.annotations.NullMarked;
