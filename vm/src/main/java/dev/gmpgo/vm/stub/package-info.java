/**
 * Finds the Java method behind a native, and writes the JVM code that calls it. The build writes
 * the library's stubs ahead, so a short run loads nothing from here.
 */
@NullMarked
package dev.gmpgo.vm.stub;

import org.jspecify.annotations.NullMarked;
