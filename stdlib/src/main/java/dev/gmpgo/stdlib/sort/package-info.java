/** The natives of package sort. */
@NullMarked
package dev.gmpgo.stdlib.sort;

import org.jspecify.annotations.NullMarked;
