/** The natives of packages strings and unicode. */
@NullMarked
package dev.gmpgo.stdlib.text;

import org.jspecify.annotations.NullMarked;
