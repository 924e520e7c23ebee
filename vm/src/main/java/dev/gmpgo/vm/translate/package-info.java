/**
 * The second tier: translates hot bytecode to JVM bytecode, and leaves the rest to HotSpot.
 *
 * <p>A function becomes a class with a static method, which keeps its locals in JVM locals and
 * calls other functions' classes by name; the image's loader translates those as they are reached.
 * The first result is the JVM's, and the others are left in the context.
 *
 * <p>Slices, strings and small structs are {@linkplain dev.gmpgo.vm.translate.Split split} into
 * their parts wherever no object is wanted: on the stack, in a local whose {@link
 * dev.gmpgo.vm.translate.Web} allows it, and in calls. A heap frame always has whole values.
 *
 * <p>Translated code never stops. Where it would have to, it <em>spills</em>: it writes the heap
 * frame that the interpreter would have had, marks the context as stopped, and returns, and each
 * translated caller does the same. A panic is caught where it arises, and spills likewise. It also
 * spills before whatever is rare or needs the frames, such as a poll that is due, for the
 * interpreter to do.
 *
 * <p>A {@linkplain dev.gmpgo.vm.translate.Steadiness steady} function, which can only panic, throws
 * once it has spilled, and the handler of its caller's line does the rest.
 *
 * <p>A heap frame goes on in a {@link dev.gmpgo.vm.link.Resumption}: a method for one place, which
 * runs to the end of the innermost loop around it, or for a bounded stretch if that is far. Having
 * one entry, each keeps its loops reducible, as HotSpot needs them.
 *
 * <p>Classes are written in Java 5's format, the last that needs no stack maps.
 */
@NullMarked
package dev.gmpgo.vm.translate;

import org.jspecify.annotations.NullMarked;
