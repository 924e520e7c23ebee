/**
 * Go types at run time. An image's {@link Types} interns them, so two are identical exactly when
 * they are the same object. What a type works out lazily is the same whichever thread does it, so
 * those caches are written without a lock.
 */
@NullMarked
package dev.gmpgo.vm.type;

import org.jspecify.annotations.NullMarked;
