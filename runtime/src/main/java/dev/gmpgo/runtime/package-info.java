/**
 * Scheduling and waiting. Knows no bytecode and no Go type: a {@link dev.gmpgo.runtime.sched.G} is
 * something that can be resumed, and a channel element is a word and a reference.
 *
 * <p>An operation that may wait returns whether the running G must park. If so, the G's body makes
 * itself resumable and returns {@link dev.gmpgo.runtime.event.Stop#PARKED} without calling the
 * runtime again. The lock that it waits under is released only after that return, so no other M can
 * resume it early. Parked or not, the operation's outcome is then found in the G.
 *
 * <p>Each package uses only those in the rows below its own. docs/scheduler.md is the guide.
 *
 * <pre>
 * chan  netpoll  sync     what a goroutine waits on
 * timer
 * sched                   G, M, P, run queues, stealing, hand-off, sysmon
 * host  event  metrics    threads and clocks; listeners; counts
 * lock
 * </pre>
 */
@NullMarked
package dev.gmpgo.runtime;

import org.jspecify.annotations.NullMarked;
