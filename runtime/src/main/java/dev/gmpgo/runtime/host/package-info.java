/**
 * What the scheduler runs on: real threads and the system's clock, or a simulator in which a seed
 * fixes everything. A host steps {@link dev.gmpgo.runtime.host.Actor}s, and does all their waiting
 * for them. It does not know what a step does.
 */
@NullMarked
package dev.gmpgo.runtime.host;

import org.jspecify.annotations.NullMarked;
