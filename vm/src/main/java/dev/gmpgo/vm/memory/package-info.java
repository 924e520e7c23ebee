/**
 * Package unsafe: Go's values seen as the bytes that they would be on amd64.
 *
 * <p>An {@link dev.gmpgo.vm.memory.Address} is an object, its type and an offset. A conversion to
 * {@code *T} looks there for a variable that is held as a T is, and yields the ordinary pointer to
 * it. Failing that it yields a <em>view</em>, which translates each read and write. Nothing is
 * copied, so a write through either side shows on the other. A conversion never fails by itself: an
 * access that cannot give Go's result ends the program, and names the conversion.
 */
@NullMarked
package dev.gmpgo.vm.memory;

import org.jspecify.annotations.NullMarked;
