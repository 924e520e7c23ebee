/**
 * The natives of packages sync and sync/atomic. A value keeps its state in its own fields and its
 * waiters in the {@link dev.gmpgo.runtime.sync.ParkingLot}. Each operation reports the
 * happens-before edges of Go's memory model, and no others, to {@link
 * dev.gmpgo.runtime.event.SyncEvents}.
 */
@NullMarked
package dev.gmpgo.stdlib.sync;

import org.jspecify.annotations.NullMarked;
