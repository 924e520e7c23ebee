/**
 * The natives of package math and those below it. Last digits show whenever a program prints a
 * float, so the common functions use the published approximations that Go does, in place of the
 * JDK's.
 */
@NullMarked
package dev.gmpgo.stdlib.math;

import org.jspecify.annotations.NullMarked;
