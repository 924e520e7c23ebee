/** The natives of package math/big, over {@link java.math.BigInteger}. */
@NullMarked
package dev.gmpgo.stdlib.big;

import org.jspecify.annotations.NullMarked;
