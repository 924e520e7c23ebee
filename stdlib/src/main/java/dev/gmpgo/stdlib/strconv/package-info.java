/** The natives of packages strconv and fmt. */
@NullMarked
package dev.gmpgo.stdlib.strconv;

import org.jspecify.annotations.NullMarked;
