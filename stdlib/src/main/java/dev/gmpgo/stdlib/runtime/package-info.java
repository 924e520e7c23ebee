/** The natives through which Go code reaches the scheduler, its timers and the collector. */
@NullMarked
package dev.gmpgo.stdlib.runtime;

import org.jspecify.annotations.NullMarked;
