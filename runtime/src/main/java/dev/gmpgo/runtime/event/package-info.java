/**
 * What a run tells its listeners: the scheduler's decisions ({@link
 * dev.gmpgo.runtime.event.Events}) and the edges of the memory model ({@link
 * dev.gmpgo.runtime.event.SyncEvents}). Any number may listen, and none can change the run. A
 * listener keeps what it knows of a goroutine in a {@code GLocal}.
 */
@NullMarked
package dev.gmpgo.runtime.event;

import org.jspecify.annotations.NullMarked;
