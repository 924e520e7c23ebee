/** The natives of package regexp, over RE2/J. */
@NullMarked
package dev.gmpgo.stdlib.regexp;

import org.jspecify.annotations.NullMarked;
