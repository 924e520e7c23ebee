/**
 * {@code gmpgo debug}: the debugger at a terminal, with the names of Delve's commands. It reads a
 * line, has the debugger do it, and prints the outcome. Lines may as well come from a pipe.
 */
@NullMarked
package dev.gmpgo.cli.debug;

import org.jspecify.annotations.NullMarked;
