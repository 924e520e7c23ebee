/**
 * Scheduling and waiting. Knows no bytecode and no Go type: a {@link dev.gmpgo.runtime.G} is
 * something that can be resumed, and a channel element is a word and a reference.
 *
 * <p>An operation that may wait returns whether the running G must park. If so, the G's body makes
 * itself resumable and returns {@link dev.gmpgo.runtime.Stop#PARKED} without calling the runtime
 * again. The lock that it waits under is released only after that return, so no other M can resume
 * it early. Parked or not, the operation's outcome is then found in the G.
 *
 * <p>Four seams let one implementation serve every mode: the G's body, the scheduler, the host and
 * the events. docs/scheduler.md is the guide.
 */
@NullMarked
package dev.gmpgo.runtime;

import org.jspecify.annotations.NullMarked;
