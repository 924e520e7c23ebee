/** Finds packages to test and the tests in them, and writes the main package that runs those. */
@NullMarked
package dev.gmpgo.engine.testing;

import org.jspecify.annotations.NullMarked;
