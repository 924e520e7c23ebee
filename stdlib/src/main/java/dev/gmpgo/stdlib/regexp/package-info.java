/** Runs the automata that package regexp builds, in time linear in the text. */
@NullMarked
package dev.gmpgo.stdlib.regexp;

import org.jspecify.annotations.NullMarked;
