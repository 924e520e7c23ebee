/**
 * The natives through which a program meets its host: streams, files, processes, signals and time.
 *
 * <p>The standard streams are the machine's own. Files and children go through the C library of
 * Linux, because Java has no descriptors, error numbers or {@code flock}, and cannot name a file
 * that is not valid text. JNA is therefore loaded by the first use of a file, and not before.
 *
 * <p>A result below zero is an error number, negated. Descriptor numbers, the working directory and
 * what a signal does belong to one machine, so that many can share a JVM.
 */
@NullMarked
package dev.gmpgo.stdlib.os;

import org.jspecify.annotations.NullMarked;
