/**
 * The bytecode format: what the compiler writes and the VM links. Nothing here runs code.
 *
 * <h2>The machine</h2>
 *
 * A function has numbered locals and an operand stack. Each slot holds one {@link Kind}: a word, a
 * float or a reference. A local keeps its kind for life, parameters come first, and the others
 * start at zero. Every path to an instruction leaves the same kinds on the stack. {@link Op} lists
 * the instructions.
 *
 * <h2>Values</h2>
 *
 * <ul>
 *   <li>Booleans are the words 0 and 1. Integers are words, sign- or zero-extended from their
 *       width. A float32 is a float that has been rounded to 32 bits.
 *   <li>Everything else is a reference, and null is its zero value: "", nil and complex zero.
 *   <li>Structs and arrays are <em>aggregates</em>: objects that are never null and whose identity
 *       is their address. A pointer to one is the object itself, and an array is a slice of all its
 *       elements, so the slice instructions serve both. Reading a local, field, element, map entry
 *       or interface yields the stored object. The compiler emits {@code clone} where Go copies and
 *       {@code assign} where Go overwrites. A function borrows the aggregates that it is passed: it
 *       neither changes nor keeps them, and nothing else changes them before it returns. A caller
 *       owns the results. A map, channel or interface owns what it is given, and never changes it.
 *   <li>A variable of another type whose address is needed lives in a cell. A pointer to such a
 *       type is a cell, or refers to a field or an element.
 *   <li>Maps, channels and interfaces carry a float as a word holding its float64 bits.
 * </ul>
 *
 * <h2>Calls</h2>
 *
 * Arguments are pushed in order, the receiver first, and are replaced by the results. A function
 * literal takes its own closure as a first parameter. The VM itself writes the wrappers that let a
 * declared function be a func value and a declared or promoted method be called through an
 * interface.
 */
@NullMarked
package dev.gmpgo.vm.bytecode;

import org.jspecify.annotations.NullMarked;
