/**
 * The scheduler: G, M and P, and all that moves a G between them. {@link
 * dev.gmpgo.runtime.sched.GoRuntime} is one run.
 *
 * <ul>
 *   <li>Where a runnable G waits: {@code RunQueue}, {@code LocalQueue}, {@code GlobalQueue}.
 *   <li>Which runs next: {@code GmpScheduler} with {@code Stealing}, {@code GmScheduler}, {@code
 *       PickingScheduler}.
 *   <li>Starting and stopping Ms: {@code Sched}, {@code Handoff}, {@code BlockingCalls}, {@code
 *       Sleeper}, {@code Sysmon}, {@code World}.
 *   <li>What the packages above build on: {@code M.park} and {@code M.ready}, {@code WaitQueue},
 *       {@code Alarm}, {@code Network}.
 * </ul>
 *
 * <p>These share fields under protocols that their comments give, so they share a package.
 */
@NullMarked
package dev.gmpgo.runtime.sched;

import org.jspecify.annotations.NullMarked;
