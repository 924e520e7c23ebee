/** The natives of the packages that encode and hash bytes. */
@NullMarked
package dev.gmpgo.stdlib.encoding;

import org.jspecify.annotations.NullMarked;
