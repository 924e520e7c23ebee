/** The natives of package strings, which also serve package bytes. */
@NullMarked
package dev.gmpgo.stdlib.text;

import org.jspecify.annotations.NullMarked;
