/** The natives of package strconv. */
@NullMarked
package dev.gmpgo.stdlib.strconv;

import org.jspecify.annotations.NullMarked;
