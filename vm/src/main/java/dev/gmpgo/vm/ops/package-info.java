/**
 * The operations that need a machine, such as go, channels and panics. Each is written once, for
 * the interpreter, the translator and the natives. Those on values alone are in {@code value}.
 */
@NullMarked
package dev.gmpgo.vm.ops;

import org.jspecify.annotations.NullMarked;
