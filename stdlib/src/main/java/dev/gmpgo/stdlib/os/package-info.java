/**
 * The natives through which a program meets its host: streams, files, sockets, processes, signals
 * and time.
 *
 * <p>The standard streams are the machine's own. All else is asked for by the system calls of
 * linux/amd64, which both libraries make: {@link dev.gmpgo.stdlib.os.SystemCall} lists them. They
 * reach Linux through JNA, because Java has no descriptors or error numbers, and cannot name a file
 * that is not valid text. JNA is loaded by the first such call, and not before. A {@link
 * dev.gmpgo.stdlib.os.Kernel} answers the calls: on other hosts with the JDK alone, in package
 * {@code portable}, and for an explored run with the model in package {@code world}.
 *
 * <p>A result below zero is an error number, negated. Descriptor numbers, the working directory and
 * what a signal does belong to one machine, so that many can share a JVM.
 */
@NullMarked
package dev.gmpgo.stdlib.os;

import org.jspecify.annotations.NullMarked;
