/**
 * The first tier, and the oracle for the second. {@link dev.gmpgo.vm.interp.Driver} moves a
 * goroutine from frame to frame, and has each interpreted or, once it is hot, run translated.
 */
@NullMarked
package dev.gmpgo.vm.interp;

import org.jspecify.annotations.NullMarked;
