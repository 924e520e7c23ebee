/**
 * The network poller. A goroutine that waits for a socket parks on a {@link
 * dev.gmpgo.runtime.netpoll.PollDesc} and holds no thread; the scheduler asks the {@link
 * dev.gmpgo.runtime.netpoll.Poller} which of them can go on.
 */
@NullMarked
package dev.gmpgo.runtime.netpoll;

import org.jspecify.annotations.NullMarked;
