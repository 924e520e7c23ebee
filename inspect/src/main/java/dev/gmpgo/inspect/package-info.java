/** Looks at a running program's scheduler without changing what it does. */
@NullMarked
package dev.gmpgo.inspect;

import org.jspecify.annotations.NullMarked;
